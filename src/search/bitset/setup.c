// Gets a flood ready: its tiles, passages, legal states and first front.
#include "search/bitset/bitset.h"

#include <assert.h>

enum {
    MAX_TILE_COUNT = 1 << 30,
    // For judging whether a flood fits in memory.
    UNDOABLE_LABEL_BITS = 2,
    USUAL_LABEL_BITS = 6,
    OPEN_GROWTH = 2,
    BYTES_PER_TILE = 10,
};

static bool lay_passages(Flood *flood) {
    Search *search = flood->search;
    const Model *model = search->model;
    const CrewDiagram *diagram = NULL;
    size_t node_count = CREW_COMPLETE + 1, part_count = 0;
    for (uint32_t here = 0; here < model->puzzle->place_count; here++) {
        Shore *shore = &flood->shores[here];
        if (!(shore->passages = NEW(&search->arena, Passage, count_bits(&model->puzzle->routes[here], 1))))
            return false;
        FOR_EACH_BIT (bit, &model->puzzle->routes[here], 1) {
            uint32_t there = (uint32_t)bit;
            Term test =
                crew_test(model, LAW_BOAT_BROKEN, search->goal ? here : there, search->goal ? there : here);
            if (!diagram || diagram->test != test)
                diagram = crew_diagram_new(&search->arena, &flood->tiles, test);
            if (!diagram || !passage_init(&shore->passages[shore->passage_count++], &search->arena,
                                          &flood->tiles, diagram, here, there))
                return false;
            node_count = (size_t)greatest((int64_t)node_count, (int64_t)diagram->nodes.count);
            part_count = (size_t)greatest((int64_t)part_count, (int64_t)diagram->roots.count);
        }
    }
    flood->most_nodes = node_count;
    for (unsigned member = 0; member < team_size_for(search->arena.budget); member++)
        if (!workspace_init(&flood->flooders[member].space, &search->arena, &flood->tiles, node_count,
                            part_count))
            return false;
    return true;
}

static void measure_heights(Flood *flood) {
    const Tiles *tiles = &flood->tiles;
    for (const Axis *axis = tiles->outer; axis < tiles->outer + tiles->outer_count; axis++) {
        for (uint32_t value = 1; value < axis->extent && !budget_spent(flood->search->arena.budget);
             value++) {
            int64_t height = 0;
            for (uint32_t place = 1; place < tiles->model->puzzle->place_count; place++)
                height += place * axis_units(axis, value, place);
            for (size_t tile = 0; tile < axis->stride; tile++)
                flood->heights[(size_t)value * axis->stride + tile] = flood->heights[tile] + (int32_t)height;
        }
    }
}

typedef struct {
    Flood *flood;
    Shore *shore;
    size_t most_rooms;
} Marking;

static bool add_room(void *context, size_t tile, const uint64_t *bits, size_t words) {
    const Marking *marking = context;
    Shore *shore = marking->shore;
    Arena *arena = &marking->flood->search->arena;
    size_t room = shore->rooms.count, tile_words = marking->flood->tiles.tile_words;
    assert(tile < marking->flood->tiles.tile_count);
    if (room >= marking->most_rooms || budget_spent(arena->budget) ||
        !PUSH(arena, &shore->rooms, (Room){.tile = (uint32_t)tile, .is_open = words > 0}) ||
        !RESERVE(arena, &shore->open, (room + 1) * tile_words))
        return false;
    for (size_t word = 0; word < tile_words; word++)
        shore->open.items[room * tile_words + word] = word < words ? bits[word] : 0;
    shore->room_numbers[tile] = (uint32_t)room;
    return true;
}

static bool add_origins(void *context, size_t tile, const uint64_t *bits, size_t words) {
    const Marking *marking = context;
    Plane *plane = &marking->shore->fronts[0].plane;
    assert(tile < marking->flood->tiles.tile_count);
    uint64_t *origins = plane->bits + (size_t)plane->rooms[tile] * marking->flood->tiles.tile_words;
    const uint64_t *open = marking->shore->open.items + (origins - plane->bits);
    for (size_t word = 0; word < words; word++)
        plane->live[tile] |= (origins[word] = bits[word] & open[word]) != 0;
    return true;
}

// Unless a rule asks where the boat is, every place has the same legal states as the first.
static bool add_rooms(Marking *marking, uint32_t place) {
    const Tiles *tiles = &marking->flood->tiles;
    if (place == 0 || tiles->legal[place] != tiles->legal[0])
        return tiles_passing(tiles, marking->flood->search->arena.budget, tiles->legal[place], add_room,
                             marking);
    const Shore *first = marking->flood->shores;
    for (size_t room = 1; room < first->rooms.count; room++)
        if (!add_room(marking, first->rooms.items[room].tile, first->open.items + room * tiles->tile_words,
                      tiles->tile_words))
            return false;
    return true;
}

// Marks the legal states, and those to flood from.
static bool mark_shore(Marking marking, uint32_t place, const Goal *origin) {
    Arena *arena = &marking.flood->search->arena;
    const Tiles *tiles = &marking.flood->tiles;
    Shore *shore = marking.shore;
    if (!(shore->room_numbers = NEW(arena, uint32_t, tiles->tile_count)) ||
        (tiles->legal[place] == TERM_TRUE && tiles->tile_count >= marking.most_rooms) ||
        !add_room(&marking, 0, NULL, 0) || !add_rooms(&marking, place))
        return false;
    if (origin->boat != ANY_PLACE && origin->boat != place)
        return true;
    Term test = goal_test(tiles->model, origin);
    return flood_make_front(marking.flood, shore, &shore->fronts[0].plane) &&
           tiles_passing(tiles, arena->budget, test, add_origins, &marking);
}

// How many rooms each place can afford, with its open states, two fronts and the labels.
static size_t affordable_rooms(const Flood *flood) {
    const Search *search = flood->search;
    size_t labels = !search->goal ? 0 : search->model->reversible ? UNDOABLE_LABEL_BITS : USUAL_LABEL_BITS;
    size_t room_bytes =
        (OPEN_GROWTH + 2 + labels) * flood->tiles.tile_words * sizeof(uint64_t) + 2 * sizeof(Room);
    size_t share = budget_memory_left(search->arena.budget) / search->model->puzzle->place_count;
    size_t tile_bytes = flood->tiles.tile_count * BYTES_PER_TILE;
    return flood->tiles.tile_count > MAX_TILE_COUNT || tile_bytes > share ? 0
                                                                          : (share - tile_bytes) / room_bytes;
}

// A spot is linear in the bits of the packed state, so it is a sum of one look-up for each byte.
static bool table_byte_indices(Flood *flood) {
    const Model *model = flood->search->model;
    int64_t *values = NEW(&flood->search->arena, int64_t, model->slot_count);
    flood->byte_indices = arena_alloc(&flood->search->arena, sizeof(Word), sizeof *flood->byte_indices);
    if (!values || !flood->byte_indices)
        return false;
    for (unsigned bit = 0; bit < model->bits; bit++) {
        model_unpack(model, &(Word){(Word)1 << bit}, values);
        Spot spot = tiles_spot(&flood->tiles, 0, values);
        uint64_t step = spot.tile * MAX_TILE_BITS + spot.bit;
        for (unsigned byte = 0; byte < 256; byte++)
            flood->byte_indices[bit / 8][byte] += (byte >> bit % 8 & 1) * step;
    }
    return true;
}

bool flood_prepare(Flood *flood) {
    Search *search = flood->search;
    const Model *model = search->model;
    const Tiles *tiles = &flood->tiles;
    Arena *arena = &search->arena;
    flood->shores = NEW(arena, Shore, model->puzzle->place_count);
    flood->flooders = NEW(arena, Flooder, team_size_for(arena->budget));
    Goal start = {model_boat(model, model->start), NEW(arena, int64_t, model->slot_count)};
    if (!tiles_init(&flood->tiles, arena, model) || tiles->tile_bits < model->tuning.fewest_tile_bits ||
        affordable_rooms(flood) == 0 || !lay_passages(flood))
        return false;
    size_t most_rooms = affordable_rooms(flood);
    if (!(flood->heights = NEW(arena, int32_t, tiles->tile_count)) ||
        (search->keep_best && !table_byte_indices(flood)))
        return false;
    measure_heights(flood);
    model_unpack(model, model->start, start.slots);
    flood->start = tiles_spot(tiles, start.boat, start.slots);
    for (uint32_t place = 0; place < model->puzzle->place_count; place++)
        if (!mark_shore((Marking){flood, &flood->shores[place], most_rooms}, place,
                        search->goal ? search->goal : &start))
            return false;
    return true;
}
