// Each law speaks of "the party". To apply it, its variables are replaced by what a *view* makes of
// them: the crew, or those at one place before or after a crossing.
#include "model/moves/transition.h"

// How many units have each type, kind by kind, and each counter's value.
typedef struct {
    Term **units;
    Term *counters;
} Scene;

static Term units_before(const Model *model, const Kind *kind, uint32_t type) {
    if (kind_slot(kind, type) != NO_SLOT)
        return model->slot_variables[kind_slot(kind, type)];
    size_t begin = term_begin(model->terms);
    for (uint32_t other = 1; other < kind->type_count; other++)
        term_push(model->terms, model->slot_variables[kind_slot(kind, other)], -1);
    return term_finish(model->terms, TERM_SUM, begin, kind->size);
}

static Term counter_before(const Model *model, uint32_t counter) {
    uint32_t slot = model->counter_slots[counter];
    return slot == NO_SLOT ? TERM_FALSE : model->slot_variables[slot];
}

static bool scene_before(Arena *arena, const Model *model, Scene *scene) {
    scene->units = NEW(arena, Term *, model->kinds.count);
    scene->counters = NEW(arena, Term, model->puzzle->counter_count);
    Term *units = NEW(arena, Term, model->slot_count + model->kinds.count);
    if (!scene->units || !scene->counters || !units)
        return false;
    for (size_t k = 0; k < model->kinds.count; k++) {
        scene->units[k] = units;
        for (uint32_t type = 0; type < model->kinds.items[k].type_count; type++)
            *units++ = units_before(model, &model->kinds.items[k], type);
    }
    for (uint32_t i = 0; i < model->puzzle->counter_count; i++)
        scene->counters[i] = counter_before(model, i);
    return true;
}

static uint32_t pattern_of(const Kind *kind, uint32_t type, uint32_t present) {
    return type / kind->placings << kind->actor_width | present;
}

static void add_to_pattern(Terms *terms, const Kind *kind, uint32_t pattern, int64_t factor, Term units) {
    Term variable = kind->patterns[pattern];
    if (variable != NO_TERM)
        term_set_note(terms, variable, term_add(terms, term_node(terms, variable)->note, factor, units));
}

static void start_view(const Model *model, bool has_boat) {
    terms_start_pass(model->terms);
    term_set_note(model->terms, model->laws.boat, has_boat);
    for (size_t k = 0; k < model->kinds.count; k++) {
        const Kind *kind = &model->kinds.items[k];
        for (uint32_t pattern = 0; pattern < kind_pattern_count(kind); pattern++)
            if (kind->patterns[pattern] != NO_TERM)
                term_set_note(model->terms, kind->patterns[pattern], TERM_FALSE);
    }
}

static Term broken_at(const Model *model, Term law, const Scene *scene, uint32_t place, uint32_t boat) {
    if (law == TERM_FALSE)
        return law;
    start_view(model, place == boat);
    for (size_t k = 0; k < model->kinds.count; k++) {
        const Kind *kind = &model->kinds.items[k];
        for (uint32_t type = 0; type < kind->type_count; type++)
            add_to_pattern(model->terms, kind, pattern_of(kind, type, type_present(model, kind, type, place)),
                           1, scene->units[k][type]);
    }
    for (uint32_t i = 0; i < model->puzzle->counter_count; i++)
        term_set_note(model->terms, model->laws.counters[i], scene->counters[i]);
    return term_substitute(model->terms, law);
}

// Until the next pass, term_substitute() gives any law as it holds in the boat.
static void view_crew(const Model *model, uint32_t from, uint32_t to) {
    Terms *terms = model->terms;
    start_view(model, true);
    for (size_t k = 0; k < model->kinds.count; k++) {
        const Kind *kind = &model->kinds.items[k];
        if (kind->memories == 1)
            add_to_pattern(terms, kind, 0, kind->size, TERM_TRUE);
        for (uint32_t type = 0; kind->memories > 1 && type < kind->type_count; type++)
            add_to_pattern(terms, kind, pattern_of(kind, type, 0), 1, units_before(model, kind, type));
    }
    for (uint32_t i = 0; i < model->option_count; i++) {
        Option option = model->options[i];
        const Kind *kind = &model->kinds.items[option.kind];
        add_to_pattern(terms, kind, pattern_of(kind, option.type, option.boarding), 1,
                       model->option_variables[i]);
        add_to_pattern(terms, kind, pattern_of(kind, option.type, 0), -1, model->option_variables[i]);
    }
    for (uint32_t i = 0; i < model->puzzle->counter_count; i++)
        term_set_note(terms, model->laws.counters[i], counter_before(model, i));
    for (uint32_t place = 0; place < model->puzzle->place_count; place++) {
        term_set_note(terms, model->laws.from[place], place == from);
        term_set_note(terms, model->laws.to[place], place == to);
    }
}

Term crew_test(const Model *model, size_t law, uint32_t from, uint32_t to) {
    Terms *terms = model->terms;
    view_crew(model, from, to);
    size_t begin = term_begin(terms);
    term_push(terms, term_not(terms, term_substitute(terms, model->laws.laws[law])), 1);
    for (size_t k = 0; k < model->kinds.count; k++) {
        const Kind *kind = &model->kinds.items[k];
        if (kind->option_count == 1)
            continue;
        size_t sailing = term_begin(terms);
        for (uint32_t i = 0; i < kind->option_count; i++)
            term_push(terms, model->option_variables[kind->first_option + i], -1);
        term_push(terms, term_finish(terms, TERM_AT_LEAST, sailing, -kind->size), 1);
    }
    return term_finish(terms, TERM_AND, begin, 0);
}

// Slots can also hold values that are no state's, such as one actor at two places.
static Term each_unit_once(const Model *model) {
    Terms *terms = model->terms;
    size_t begin = term_begin(terms);
    for (size_t k = 0; k < model->kinds.count; k++) {
        const Kind *kind = &model->kinds.items[k];
        size_t all = term_begin(terms);
        for (uint32_t type = 0; type < kind->type_count; type++)
            term_push(terms, units_before(model, kind, type), 1);
        term_push(terms, term_equals(terms, term_finish(terms, TERM_SUM, all, 0), kind->size), 1);
        term_push(terms, term_at_least(terms, units_before(model, kind, 0), 0), 1);
    }
    return term_finish(terms, TERM_AND, begin, 0);
}

Term legal_state_test(Arena *arena, const Model *model, uint32_t boat) {
    Terms *terms = model->terms;
    Scene scene;
    if (!scene_before(arena, model, &scene))
        return TERM_FALSE;
    size_t begin = term_begin(terms);
    for (uint32_t place = 0; place < model->puzzle->place_count; place++)
        term_push(
            terms,
            term_not(terms, broken_at(model, model->laws.laws[LAW_FIRST_PLACE + place], &scene, place, boat)),
            1);
    term_push(terms, each_unit_once(model), 1);
    return term_finish(terms, TERM_AND, begin, 0);
}

static Term slots_match(const Model *model, const Term *slots, const Goal *goal) {
    size_t begin = term_begin(model->terms);
    for (uint32_t i = 0; i < model->slot_count; i++)
        if (goal->slots[i] != ANY_VALUE)
            term_push(model->terms, term_equals(model->terms, slots[i], goal->slots[i]), 1);
    return term_finish(model->terms, TERM_AND, begin, 0);
}

Term goal_test(const Model *model, const Goal *goal) {
    Term matches = slots_match(model, model->slot_variables, goal);
    return term_pair(model->terms, TERM_AND, matches, each_unit_once(model));
}

Term route_ends_at(const Model *model, const Route *route, const Goal *goal) {
    return goal->boat == ANY_PLACE || goal->boat == route->to ? slots_match(model, route->next_slots, goal)
                                                              : TERM_FALSE;
}

static void push_in_range(Terms *terms, Term value, int64_t max, Term unless) {
    Term not_below = term_at_least(terms, value, 0);
    Term within = term_pair(terms, TERM_AND, not_below, term_at_most(terms, value, max));
    term_push(terms, term_pair(terms, TERM_OR, unless, within), 1);
}

// Adds units to `landed` under the type that their counters will give them, and pushes the test
// that those stay in range.
static void land(const Model *model, const Kind *kind, Option option, uint32_t to, Term units, Term *landed) {
    Terms *terms = model->terms;
    uint32_t placing = type_moved(model, option.type, option.boarding, to) % kind->placings;
    Term memory = TERM_FALSE;
    for (uint32_t i = 0; i < kind->counter_width; i++) {
        Term next = term_substitute(
            terms, kind->nexts[pattern_of(kind, option.type, option.boarding) * kind->counter_width + i]);
        push_in_range(terms, next, model->puzzle->counters[kind->counters[i]].max,
                      term_at_most(terms, units, 0));
        memory = term_add(terms, memory, kind_memory_step(kind, model->puzzle, i), next);
    }
    Range memories = term_node(terms, memory)->range;
    for (int64_t each = greatest(memories.low, 0); each <= least(memories.high, kind->memories - 1); each++) {
        Term *count = &landed[each * kind->placings + placing];
        Term arriving = memories.low == memories.high
                            ? units
                            : term_if(terms, term_equals(terms, memory, each), units, TERM_FALSE);
        *count = term_add(terms, *count, 1, arriving);
    }
}

// Takes the crew out of `units`, and pushes the tests that it was there.
static void embark(const Model *model, const Kind *kind, uint32_t from, Term *units) {
    Terms *terms = model->terms;
    for (uint32_t i = kind->first_option, end = i + kind->option_count; i < end; i++) {
        uint32_t type = model_option(model, from, i).type;
        units[type] = term_add(terms, units[type], -1, model->option_variables[i]);
        if (i + 1 == end || model->options[i + 1].type != model->options[i].type)
            term_push(terms, term_at_least(terms, units[type], 0), 1);
    }
}

// Turns the scene before a crossing into the one after, under the crew's view.
static bool cross(Arena *arena, const Model *model, uint32_t from, uint32_t to, Scene *scene) {
    for (uint32_t k = 0; k < model->kinds.count; k++) {
        const Kind *kind = &model->kinds.items[k];
        Term *staying = scene->units[k];
        if (kind->counter_width && !(scene->units[k] = NEW(arena, Term, kind->type_count)))
            return false;
        for (uint32_t type = 0; kind->counter_width && type < kind->type_count; type++)
            land(model, kind, (Option){k, type, 0}, to, staying[type], scene->units[k]);
        for (uint32_t i = kind->first_option; i < kind->first_option + kind->option_count; i++)
            land(model, kind, model_option(model, from, i), to, model->option_variables[i], scene->units[k]);
    }
    for (uint32_t i = 0; i < model->puzzle->counter_count; i++) {
        scene->counters[i] = term_substitute(model->terms, model->laws.nexts[i]);
        push_in_range(model->terms, scene->counters[i], model->puzzle->counters[i].max, TERM_FALSE);
    }
    return true;
}

static void pack_scene(Arena *arena, const Model *model, const Scene *scene, Route *route) {
    Term *words = route->next_words = NEW(arena, Term, model->width);
    Term *values = route->next_slots = NEW(arena, Term, model->slot_count);
    if (!words || !values)
        return;
    for (size_t k = 0; k < model->kinds.count; k++)
        for (uint32_t type = 0; type < model->kinds.items[k].type_count; type++)
            if (kind_slot(&model->kinds.items[k], type) != NO_SLOT)
                values[kind_slot(&model->kinds.items[k], type)] = scene->units[k][type];
    for (uint32_t i = 0; i < model->puzzle->counter_count; i++)
        if (model->counter_slots[i] != NO_SLOT)
            values[model->counter_slots[i]] = scene->counters[i];
    for (uint32_t word = 0, slot = 0; word < model->width; word++) {
        size_t begin = term_begin(model->terms);
        for (; slot < model->slot_count && model->slots[slot].word == word; slot++)
            term_push(model->terms, values[slot], (int64_t)slot_step(&model->slots[slot]));
        words[word] =
            term_finish(model->terms, TERM_SUM, begin,
                        word == model->boat.word ? (int64_t)(route->to * slot_step(&model->boat)) : 0);
    }
}

// The state before was legal, so away from the two ends only counters can break a rule.
static Term any_place_broken(const Model *model, const Scene *after, uint32_t from, uint32_t to,
                             uint32_t rule) {
    size_t begin = term_begin(model->terms);
    for (uint32_t place = 0; place < model->puzzle->place_count; place++) {
        Term law =
            rule == EVERY_RULE ? model->laws.laws[LAW_FIRST_PLACE + place] : law_of_rule(&model->laws, rule);
        bool holds = rule == EVERY_RULE || place_set_has(model->puzzle->rules[rule].places, place);
        if (holds && (place == from || place == to || term_node(model->terms, law)->uses & USES_COUNTER))
            term_push(model->terms, broken_at(model, law, after, place, to), 1);
    }
    return term_finish(model->terms, TERM_OR, begin, 0);
}

// Crews are listed with the state left open, so the parts of their test that read it are not settled.
static void push_unsettled(Terms *terms, Term test) {
    Node node = *term_node(terms, test);
    for (uint32_t i = 0; node.op == TERM_AND && i < node.size; i++)
        push_unsettled(terms, node.parts[i].term);
    if (node.op != TERM_AND && node.uses & (USES_STATE | USES_COUNTER))
        term_push(terms, test, 1);
}

bool route_build(Arena *arena, const Model *model, uint32_t from, uint32_t to, uint32_t rule, Route *route) {
    Terms *terms = model->terms;
    Scene scene;
    if (!scene_before(arena, model, &scene))
        return false;
    route->to = to;
    route->crew_test = crew_test(model, rule == EVERY_RULE ? LAW_BOAT_BROKEN : LAW_OWN_BROKEN, from, to);
    route->cost = term_substitute(terms, model->laws.laws[LAW_COST]);
    bool blocks_aboard = rule != EVERY_RULE && model->puzzle->rules[rule].in_boat;
    Term broken_aboard = blocks_aboard ? term_substitute(terms, law_of_rule(&model->laws, rule)) : TERM_FALSE;
    size_t guard = term_begin(terms);
    push_unsettled(terms, route->crew_test);
    for (size_t k = 0; k < model->kinds.count; k++)
        embark(model, &model->kinds.items[k], from, scene.units[k]);
    size_t landing = term_begin(terms);
    if (!cross(arena, model, from, to, &scene))
        return false;
    Term broken = any_place_broken(model, &scene, from, to, rule);
    term_push(terms, rule == EVERY_RULE ? term_not(terms, broken) : broken, 1);
    term_push(terms, term_pair(terms, TERM_OR, broken_aboard, term_finish(terms, TERM_AND, landing, 0)), 1);
    route->guard = term_finish(terms, TERM_AND, guard, 0);
    pack_scene(arena, model, &scene, route);
    return !budget_spent(arena->budget);
}
