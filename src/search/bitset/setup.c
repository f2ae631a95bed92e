// Gets a bitset BFS ready: its tiles, images, legal states and first frontier.
#include "search/bitset/bitset.h"

enum {
    MAX_TILE_COUNT = 1 << 30,
    // For judging whether the search fits in memory.
    UNDOABLE_LABEL_BITS = 2,
    USUAL_LABEL_BITS = 6,
    OPEN_GROWTH = 2,
    BYTES_PER_TILE = 10,
};

static bool lay_images(BitsetBfs *bfs) {
    Search *search = bfs->search;
    const Model *model = search->model;
    const CrewDiagram *diagram = NULL;
    size_t node_count = CREW_COMPLETE + 1, part_count = 0;
    for (uint32_t here = 0; here < model->puzzle->place_count; here++) {
        Location *location = &bfs->locations[here];
        // A search from a goal pulls states back along routes, and one from the start pulls them forward.
        PlaceSet sources = search->goal ? routes_from(model->puzzle, here) : routes_into(model->puzzle, here);
        if (!(location->images = NEW(&search->arena, Image, count_bits(&sources, 1))))
            return false;
        FOR_EACH_PLACE (bit, sources) {
            uint32_t there = (uint32_t)bit;
            Term test = crew_test(model, CONSTRAINT_BOAT_BROKEN, search->goal ? here : there,
                                  search->goal ? there : here);
            if (!diagram || diagram->test != test)
                diagram = crew_diagram_new(&search->arena, &bfs->tiles, test);
            if (!diagram || !image_init(&location->images[location->image_count++], &search->arena,
                                        &bfs->tiles, diagram, here, there))
                return false;
            node_count = (size_t)greatest((int64_t)node_count, (int64_t)diagram->nodes.count);
            part_count = (size_t)greatest((int64_t)part_count, (int64_t)diagram->roots.count);
        }
    }
    bfs->most_nodes = node_count;
    for (unsigned member = 0; member < thread_pool_size_for(search->arena.budget); member++)
        if (!workspace_init(&bfs->workers[member].space, &search->arena, &bfs->tiles, node_count, part_count))
            return false;
    return true;
}

static void measure_heights(BitsetBfs *bfs) {
    const Tiles *tiles = &bfs->tiles;
    for (const TileAxis *axis = tiles->outer; axis < tiles->outer + tiles->outer_count; axis++) {
        for (uint32_t value = 1; value < axis->extent && !budget_spent(bfs->search->arena.budget); value++) {
            int64_t height = 0;
            for (uint32_t place = 1; place < tiles->model->puzzle->place_count; place++)
                height += place * axis_units(axis, value, place);
            for (size_t tile = 0; tile < axis->stride; tile++)
                bfs->heights[(size_t)value * axis->stride + tile] = bfs->heights[tile] + (int32_t)height;
        }
    }
}

typedef struct {
    BitsetBfs *bfs;
    Location *location;
    size_t most_stored_tiles;
} Marking;

static bool add_stored_tile(void *context, size_t tile, const uint64_t *bits, size_t words) {
    const Marking *marking = context;
    Location *location = marking->location;
    Arena *arena = &marking->bfs->search->arena;
    size_t stored = location->stored_tiles.count, tile_words = marking->bfs->tiles.tile_words;
    assert(tile < marking->bfs->tiles.tile_count);
    if (stored >= marking->most_stored_tiles || budget_spent(arena->budget) ||
        !PUSH(arena, &location->stored_tiles, (StoredTile){.tile = (uint32_t)tile, .is_open = words > 0}) ||
        !RESERVE(arena, &location->open, (stored + 1) * tile_words))
        return false;
    for (size_t word = 0; word < tile_words; word++)
        location->open.items[stored * tile_words + word] = word < words ? bits[word] : 0;
    location->stored_indices[tile] = (uint32_t)stored;
    return true;
}

static bool add_origins(void *context, size_t tile, const uint64_t *bits, size_t words) {
    const Marking *marking = context;
    TileSet *tile_set = &marking->location->frontiers[0].tile_set;
    assert(tile < marking->bfs->tiles.tile_count);
    uint64_t *origins =
        tile_set->bits + (size_t)tile_set->stored_tiles[tile] * marking->bfs->tiles.tile_words;
    const uint64_t *open = marking->location->open.items + (origins - tile_set->bits);
    for (size_t word = 0; word < words; word++)
        tile_set->live[tile] |= (origins[word] = bits[word] & open[word]) != 0;
    return true;
}

// Unless a rule asks where the boat is, every place has the same legal states as the first.
static bool add_stored_tiles(Marking *marking, uint32_t place) {
    const Tiles *tiles = &marking->bfs->tiles;
    if (place == 0 || tiles->legal[place] != tiles->legal[0])
        return tiles_passing(tiles, marking->bfs->search->arena.budget, tiles->legal[place], add_stored_tile,
                             marking);
    const Location *first = marking->bfs->locations;
    for (size_t stored = 1; stored < first->stored_tiles.count; stored++)
        if (!add_stored_tile(marking, first->stored_tiles.items[stored].tile,
                             first->open.items + stored * tiles->tile_words, tiles->tile_words))
            return false;
    return true;
}

// Marks the legal states, and those to search from.
static bool mark_location(Marking marking, uint32_t place, const Goal *origin) {
    Arena *arena = &marking.bfs->search->arena;
    const Tiles *tiles = &marking.bfs->tiles;
    Location *location = marking.location;
    if (!(location->stored_indices = NEW(arena, uint32_t, tiles->tile_count)) ||
        (tiles->legal[place] == TERM_TRUE && tiles->tile_count >= marking.most_stored_tiles) ||
        !add_stored_tile(&marking, 0, NULL, 0) || !add_stored_tiles(&marking, place))
        return false;
    if (!goal_allows_boat_at(origin, place))
        return true;
    Term test = goal_test(tiles->model, origin);
    return bitset_make_frontier(marking.bfs, location, &location->frontiers[0].tile_set) &&
           tiles_passing(tiles, arena->budget, test, add_origins, &marking);
}

// How many stored tiles each place can afford, with its open states, two frontiers and the labels.
static size_t affordable_stored_tiles(const BitsetBfs *bfs) {
    const Search *search = bfs->search;
    size_t labels = !search->goal ? 0 : search->model->reversible ? UNDOABLE_LABEL_BITS : USUAL_LABEL_BITS;
    size_t stored_tile_bytes =
        (OPEN_GROWTH + 2 + labels) * bfs->tiles.tile_words * sizeof(uint64_t) + 2 * sizeof(StoredTile);
    size_t share = budget_memory_left(search->arena.budget) / search->model->puzzle->place_count;
    size_t tile_bytes = bfs->tiles.tile_count * BYTES_PER_TILE;
    return bfs->tiles.tile_count > MAX_TILE_COUNT || tile_bytes > share
               ? 0
               : (share - tile_bytes) / stored_tile_bytes;
}

// A state's address is linear in the bits of the packed state, so it is a sum of one look-up for each byte.
static bool table_byte_indices(BitsetBfs *bfs) {
    const Model *model = bfs->search->model;
    int64_t *values = NEW(&bfs->search->arena, int64_t, model->slot_count);
    bfs->byte_indices = arena_alloc(&bfs->search->arena, sizeof(Word), sizeof *bfs->byte_indices);
    if (!values || !bfs->byte_indices)
        return false;
    for (unsigned bit = 0; bit < model->bits; bit++) {
        model_unpack(model, &(Word){(Word)1 << bit}, values);
        BitAddress address = tiles_address(&bfs->tiles, 0, values);
        uint64_t step = address.tile * MAX_TILE_BITS + address.bit;
        for (unsigned byte = 0; byte < 256; byte++)
            bfs->byte_indices[bit / 8][byte] += (byte >> bit % 8 & 1) * step;
    }
    return true;
}

bool bitset_prepare(BitsetBfs *bfs) {
    Search *search = bfs->search;
    const Model *model = search->model;
    const Tiles *tiles = &bfs->tiles;
    Arena *arena = &search->arena;
    bfs->locations = NEW(arena, Location, model->puzzle->place_count);
    bfs->workers = NEW(arena, BitsetWorker, thread_pool_size_for(arena->budget));
    Goal start = {model_boat(model, model->start), NEW(arena, int64_t, model->slot_count)};
    if (!tiles_init(&bfs->tiles, arena, model) || tiles->tile_bits < model->tuning.fewest_tile_bits ||
        affordable_stored_tiles(bfs) == 0 || !lay_images(bfs))
        return false;
    size_t most_stored_tiles = affordable_stored_tiles(bfs);
    if (!(bfs->heights = NEW(arena, int32_t, tiles->tile_count)) ||
        (search->keep_best && !table_byte_indices(bfs)))
        return false;
    measure_heights(bfs);
    model_unpack(model, model->start, start.slots);
    bfs->start = tiles_address(tiles, start.boat, start.slots);
    for (uint32_t place = 0; place < model->puzzle->place_count; place++)
        if (!mark_location((Marking){bfs, &bfs->locations[place], most_stored_tiles}, place,
                           search->goal ? search->goal : &start))
            return false;
    return true;
}
