// Reading and writing packed states, and the digits of a type.
#include "model/model.h"

#include <string.h>

void model_pack(const Model *model, uint32_t boat, const int64_t *values, Word *state) {
    memset(state, 0, model->width * sizeof *state);
    state[model->boat.word] = boat * slot_step(&model->boat);
    for (uint32_t i = 0; i < model->slot_count; i++)
        state[model->slots[i].word] += (Word)values[i] * slot_step(&model->slots[i]);
}

bool model_pack_goal(Arena *arena, const Model *model, const Goal *goal, PackedGoal *packed) {
    if (!(packed->mask = NEW(arena, Word, 2 * (size_t)model->width)))
        return false;
    packed->bits = packed->mask + model->width;
    if (goal->boat != ANY_PLACE) {
        packed->mask[model->boat.word] = model->boat.mask << model->boat.shift;
        packed->bits[model->boat.word] = goal->boat * slot_step(&model->boat);
    }
    for (uint32_t i = 0; i < model->slot_count; i++) {
        const Slot *slot = &model->slots[i];
        if (goal->slots[i] != ANY_VALUE) {
            packed->mask[slot->word] |= slot->mask << slot->shift;
            packed->bits[slot->word] += (Word)goal->slots[i] * slot_step(slot);
        }
    }
    return true;
}

int64_t kind_units(const Kind *kind, const int64_t *values, uint32_t type) {
    if (kind_slot(kind, type) != NO_SLOT)
        return values[kind_slot(kind, type)];
    int64_t rest = kind->size;
    for (uint32_t other = 1; other < kind->type_count; other++)
        rest -= values[kind_slot(kind, other)];
    return rest;
}

static uint32_t place_step(const Model *model, uint32_t actor) {
    uint32_t step = 1;
    while (actor-- > 0)
        step *= model->puzzle->place_count;
    return step;
}

uint32_t type_place(const Model *model, uint32_t type, uint32_t actor) {
    return type / place_step(model, actor) % model->puzzle->place_count;
}

uint32_t type_moved(const Model *model, uint32_t type, uint32_t boarding, uint32_t to) {
    for (uint32_t actor = 0; boarding >> actor; actor++)
        if (boarding >> actor & 1)
            type += (to - type_place(model, type, actor)) * place_step(model, actor);
    return type;
}

uint32_t type_present(const Model *model, const Kind *kind, uint32_t type, uint32_t place) {
    uint32_t present = 0;
    for (uint32_t actor = 0; actor < kind->actor_width; actor++)
        present |= (uint32_t)(type_place(model, type, actor) == place) << actor;
    return present;
}

uint32_t unit_type(const Model *model, const Kind *kind, size_t unit, const Situation *situation) {
    const Puzzle *puzzle = model->puzzle;
    uint32_t type = 0;
    for (uint32_t i = 0; i < kind->actor_width; i++) {
        const int64_t *counts = situation->counts + kind->actors[unit * kind->actor_width + i];
        for (size_t place = 1; place < puzzle->place_count; place++)
            type += (uint32_t)((size_t)counts[place * puzzle->actor_count] * place) * place_step(model, i);
    }
    for (uint32_t i = 0; i < kind->counter_width; i++)
        type += (uint32_t)situation->counters[kind->counters[unit * kind->counter_width + i]] *
                kind_memory_step(kind, puzzle, i) * kind->placings;
    return type;
}

// The options at any place are those at the first, with the two places exchanged.
Option model_option(const Model *model, uint32_t from, uint32_t index) {
    Option option = model->options[index];
    const Kind *kind = &model->kinds.items[option.kind];
    uint32_t at_first = type_present(model, kind, option.type, 0),
             at_from = type_present(model, kind, option.type, from);
    option.type = type_moved(model, type_moved(model, option.type, at_from, 0), at_first, from);
    return option;
}

void model_values(const Model *model, const Situation *situation, int64_t *values) {
    const Puzzle *puzzle = model->puzzle;
    memset(values, 0, model->slot_count * sizeof *values);
    for (const Kind *kind = model->kinds.items; kind < model->kinds.items + model->kinds.count; kind++) {
        for (uint32_t place = 1; !kind->distinct && place < puzzle->place_count; place++)
            values[kind_slot(kind, place)] =
                situation->counts[(size_t)place * puzzle->actor_count + *kind->actors];
        for (uint32_t unit = 0, slot; kind->distinct && unit < kind->size; unit++)
            if ((slot = kind_slot(kind, unit_type(model, kind, unit, situation))) != NO_SLOT)
                values[slot]++;
    }
    for (uint32_t i = 0; i < puzzle->counter_count; i++)
        if (model->counter_slots[i] != NO_SLOT)
            values[model->counter_slots[i]] = situation->counters[i];
}

static void place_unit(const Model *model, const Kind *kind, size_t unit, uint32_t type,
                       Situation *situation) {
    const Puzzle *puzzle = model->puzzle;
    for (uint32_t i = 0; i < kind->actor_width; i++)
        situation->counts[(size_t)type_place(model, type, i) * puzzle->actor_count +
                          kind->actors[unit * kind->actor_width + i]] = 1;
    for (uint32_t i = 0; i < kind->counter_width; i++)
        situation->counters[kind->counters[unit * kind->counter_width + i]] =
            kind_counter_value(kind, puzzle, type / kind->placings, i);
}

void model_situation(const Model *model, const int64_t *values, Situation *situation) {
    const Puzzle *puzzle = model->puzzle;
    memset(situation->counts, 0, (size_t)puzzle->place_count * puzzle->actor_count * sizeof(int64_t));
    for (const Kind *kind = model->kinds.items; kind < model->kinds.items + model->kinds.count; kind++) {
        for (uint32_t type = 0, unit = 0; type < kind->type_count; type++) {
            int64_t units = kind_units(kind, values, type);
            if (!kind->distinct)
                situation->counts[(size_t)type * puzzle->actor_count + *kind->actors] = units;
            while (kind->distinct && units-- > 0)
                place_unit(model, kind, unit++, type, situation);
        }
    }
    for (uint32_t i = 0; i < puzzle->counter_count; i++)
        if (model->counter_slots[i] != NO_SLOT)
            situation->counters[i] = values[model->counter_slots[i]];
}
