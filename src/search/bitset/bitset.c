// Flooding: breadth-first search in which a layer is a bitset, and a crew moves hundreds of states
// with one shift.
//
// A search for a goal floods backward from it, labelling each state with its distance. Best plans
// are then exactly the ways from the start on which the labels count down.
#include "search/bitset/bitset.h"

#define MAX_FLOOD_SIZE (UINT64_C(1) << 38)

// Work is in about nanoseconds: for each word of a pull, and for each state of a walk.
enum { PULL_WORK = 4, WALKING_WORK = 100 };

uint64_t flood_size(const Search *search) {
    const Model *model = search->model;
    if (search->by_cost || model->linked || model->puzzle->counter_count > 0 || model->width > 1)
        return 0;
    Uint128 size = model->puzzle->place_count;
    for (size_t k = 0; k < model->kinds.count; k++)
        if ((size *= axis_extent(model, model->kinds.items[k].size)) > MAX_FLOOD_SIZE)
            return 0;
    return (uint64_t)size;
}

static bool visit_front(Flood *flood, uint32_t place, const Word *packed_bits) {
    Search *search = flood->search;
    const Tiles *tiles = &flood->tiles;
    const Front *front = &flood->shores[place].fronts[flood->depth % 2];
    const Shore *shore = &flood->shores[place];
    for (size_t room = 1; front->count > 0 && room < shore->rooms.count; room++) {
        size_t tile = shore->rooms.items[room].tile;
        if (!front->plane.live[tile])
            continue;
        Word base = place * slot_step(&search->model->boat) +
                    tiles_packed(tiles, tiles->outer, tiles->outer_count, tile);
        FOR_EACH_BIT (bit, front->plane.bits + room * tiles->tile_words, tiles->tile_words)
            if (!search->visit(search->context, &(Word){base + packed_bits[bit]}, flood->depth) ||
                budget_spent(search->arena.budget))
                return false;
    }
    return true;
}

static bool has_label(const Flood *flood, Spot spot, uint64_t label) {
    uint64_t index = flood_spot_index(flood, spot);
    return flood_labelled(flood, &flood->shores[spot.boat], index / 64, label) >> index % 64 & 1;
}

// A layer costs by the tile, so a long run of nearly empty ones is better walked.
static bool runs_thin(const Flood *flood) {
    const Search *search = flood->search;
    uint64_t work =
        flood->depth * flood->tiles.tile_count + flood->pulls * flood->tiles.tile_words * PULL_WORK;
    return flood->depth >= search->model->tuning.layers_before_judging &&
           work > search->state_count * WALKING_WORK;
}

static SearchEnd flood_layers(Flood *flood, const Word *packed_bits) {
    Search *search = flood->search;
    Spot start = flood->start;
    for (;; flood->depth++) {
        search->distance = (Distance){(int64_t)flood->depth, flood->depth};
        if (search->distance.cost > search->max_cost)
            return SEARCH_PAST_MAX_COST;
        uint64_t count = 0;
        for (uint32_t place = 0; place < search->model->puzzle->place_count; place++) {
            if (!flood_advance(flood, place) || (search->visit && !visit_front(flood, place, packed_bits)))
                return SEARCH_STOPPED;
            count += flood->shores[place].fronts[flood->depth % 2].count;
        }
        search->state_count += count;
        if (count == 0)
            return SEARCH_EXHAUSTED;
        if (search->goal && !bit_at(flood->shores[start.boat].open.items, flood_spot_index(flood, start)))
            return SEARCH_FOUND;
        if (runs_thin(flood)) {
            note_path(&search->model->tuning, PATH_THIN_LAYERS);
            return SEARCH_DECLINED;
        }
        if (!PUSH(&search->arena, &search->layers, count) || !search_goes_on(search))
            return SEARCH_STOPPED;
    }
}

static SearchEnd run(Search *search) {
    Flood *flood = search->memory = NEW(&search->arena, Flood, 1);
    if (!flood)
        return SEARCH_STOPPED;
    flood->search = search;
    if (flood_size(search) == 0 || !flood_prepare(flood))
        return SEARCH_DECLINED;
    const Tiles *tiles = &flood->tiles;
    note_path(&search->model->tuning, PATH_BITSET | (tiles->tile_count > 1 ? PATH_SEVERAL_TILES : 0));
    Word *packed_bits = NEW(&search->arena, Word, search->visit ? tiles->tile_bits : 0);
    if (!packed_bits)
        return SEARCH_STOPPED;
    for (uint32_t bit = 0; search->visit && bit < tiles->tile_bits; bit++)
        packed_bits[bit] = tiles_packed(tiles, tiles->inner, tiles->inner_count, bit);
    SearchEnd end = flood_layers(flood, packed_bits);
    team_free(flood->team);
    return end;
}

typedef struct {
    const Flood *flood;
    uint64_t label;
} Wanted;

static bool is_wanted(const void *context, Spot spot, bool whole_tile) {
    const Wanted *wanted = context;
    const Shore *shore = &wanted->flood->shores[spot.boat];
    if (whole_tile)
        return shore->rooms.items[shore->room_numbers[spot.tile]].label_hints & label_hint(wanted->label);
    return has_label(wanted->flood, spot, wanted->label);
}

static void note_departures(const Axis *axes, uint32_t count, uint32_t from, size_t before, size_t after,
                            int64_t *amounts) {
    for (const Axis *axis = axes; axis < axes + count; axis++)
        amounts[axis->kind] = axis_units(axis, axis_value(axis, before), from) -
                              axis_units(axis, axis_value(axis, after), from);
}

static bool trace(Search *search, Arena *arena, Plan *plan) {
    const Flood *flood = search->memory;
    const Tiles *tiles = &flood->tiles;
    uint32_t option_count = search->model->option_count;
    Crossing *crossings = NEW(arena, Crossing, flood->depth);
    int64_t *amounts = NEW(&search->arena, int64_t, option_count);
    *plan = (Plan){crossings, flood->depth};
    Spot spot = flood->start;
    for (uint64_t left = flood->depth; crossings && amounts && left-- > 0;) {
        Spot before = spot;
        const Shore *shore = &flood->shores[spot.boat];
        Wanted wanted = {flood, flood_label(flood, left)};
        for (uint32_t i = 0; i < shore->passage_count; i++)
            if (passage_follow(&shore->passages[i], &flood->flooders->space, &spot, is_wanted, &wanted))
                break;
        note_departures(tiles->inner, tiles->inner_count, before.boat, before.bit, spot.bit, amounts);
        note_departures(tiles->outer, tiles->outer_count, before.boat, before.tile, spot.tile, amounts);
        Aboard *seats = NEW(arena, Aboard, option_count);
        if (!seats || budget_spent(arena->budget))
            return false;
        Crew crew = crew_from_amounts(amounts, option_count, seats);
        *crossings++ = (Crossing){crew.seats, crew.size, (uint8_t)before.boat, (uint8_t)spot.boat};
    }
    return crossings && amounts;
}

static bool is_on_best(const Search *search, const Word *state, Distance distance) {
    const Flood *flood = search->memory;
    uint64_t index = 0;
    for (unsigned byte = 0; byte * 8 < search->model->bits; byte++)
        index += flood->byte_indices[byte][(uint8_t)(*state >> byte * 8)];
    Spot spot = {model_boat(search->model, state), index / MAX_TILE_BITS, index % MAX_TILE_BITS};
    return has_label(flood, spot, flood_label(flood, flood->depth - distance.crossings));
}

const Method flood_method = {"bitset", run, trace, is_on_best, flood_count_plans};
