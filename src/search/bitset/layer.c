// One layer of a bitset BFS. Each tile pulls its new states from the layer before and writes only to
// itself, so threads share out the tiles and cannot change the result.
#include "search/bitset/bitset.h"

#include <string.h>

enum { WORK_PER_WORD = 4, LAYERS_TO_REPAY_THREADS = 32, WORDS_IN_LONG_LAYER = 1 << 17 };

typedef struct {
    BitsetBfs *bfs;
    Location *location;
    TileSet *frontier;
    ImageSource *sources;
    uint32_t source_count;
    uint64_t label; // 0 if none is kept
    Puller *pull;
    unsigned members; // who take turns in order; 0 if each turn goes to whoever is free
    atomic_size_t turns_taken;
} BitsetLayer;

// Keeps those of the gathered states that are open, and leaves `gathered` zero.
INLINE void settle_tile(const BitsetLayer *layer, BitsetWorker *worker, size_t number, uint64_t *gathered) {
    Location *location = layer->location;
    size_t words = layer->bfs->tiles.tile_words, first = number * words;
    StoredTile *stored = &location->stored_tiles.items[number];
    uint64_t *open = location->open.items + first, any_fresh = 0, any_open = 0;
    Vector fresh = {0}, still_open = {0};
    for (size_t word = 0; word < words; word += VECTOR_WORDS) {
        fresh |= VECTOR_AT(gathered + word) &= VECTOR_AT(open + word);
        still_open |= VECTOR_AT(open + word) & ~VECTOR_AT(gathered + word);
    }
    for (int i = 0; i < VECTOR_WORDS; i++) {
        any_fresh |= fresh[i];
        any_open |= still_open[i];
    }
    if (!any_fresh)
        return;
    worker->count += count_bits(gathered, words);
    for (size_t word = 0; word < words; word += VECTOR_WORDS) {
        Vector reached = VECTOR_AT(gathered + word);
        VECTOR_AT(gathered + word) = (Vector){0};
        VECTOR_AT(open + word) &= ~reached;
        VECTOR_AT(layer->frontier->bits + first + word) = reached;
        for (uint64_t digits = layer->label; digits; digits &= digits - 1)
            VECTOR_AT(location->labels[lowest_bit(digits)] + first + word) |= reached;
    }
    stored->is_open = any_open != 0;
    stored->label_hints |= label_hint(layer->label);
    layer->frontier->live[stored->tile] = true;
    int64_t height = layer->bfs->heights[stored->tile];
    worker->heights = hull(worker->heights, (Interval){height, height});
}

INLINE bool fill_tiles_body(const BitsetLayer *layer, BitsetWorker *worker, size_t first, size_t end) {
    const BitsetBfs *bfs = layer->bfs;
    size_t words = bfs->tiles.tile_words;
    uint64_t *gathered = worker->space.gathered + CREW_COMPLETE * words;
    const StoredTile *stored_tiles = layer->location->stored_tiles.items;
    for (size_t stored = first; stored < end; stored++) {
        if (!stored_tiles[stored].is_open)
            continue;
        size_t tile = stored_tiles[stored].tile;
        bool reached = bfs->depth == 0 && layer->frontier->live[tile];
        if (reached)
            memcpy(gathered, layer->frontier->bits + stored * words, words * sizeof *gathered);
        for (const ImageSource *source = layer->sources; source < layer->sources + layer->source_count;
             source++) {
            if (bfs->heights[tile] < source->heights.low || bfs->heights[tile] > source->heights.high)
                continue;
            if (budget_spent(bfs->search->arena.budget))
                return false;
            reached |= layer->pull(source->image, &worker->space, tile, source->tile_set);
            worker->pulls++;
        }
        if (reached)
            settle_tile(layer, worker, stored, gathered);
    }
    return true;
}

DISPATCHED(bool, fill_tiles, (const BitsetLayer *layer, BitsetWorker *worker, size_t first, size_t end),
           (layer, worker, first, end))

static void take_turns(void *context, unsigned member) {
    BitsetLayer *layer = context;
    Search *search = layer->bfs->search;
    BitsetWorker *worker = &layer->bfs->workers[member];
    size_t count = layer->location->stored_tiles.count,
           turn = round_up(count / 1024 + 1, search->model->tuning.tiles_per_turn);
    __typeof__(fill_tiles_plain) *fill = fill_tiles_version();
    // In a short layer each thread keeps to the same tiles as last time, which its cache still holds.
    for (size_t round = 0;; round++) {
        size_t first = turn * (layer->members ? round * layer->members + member : layer->turns_taken++);
        if (first >= count)
            return;
        if (!fill(layer, worker, first, first + turn < count ? first + turn : count) ||
            (member == 0 && !search_goes_on(search)))
            return;
    }
}

static void find_sources(BitsetLayer *layer) {
    const BitsetBfs *bfs = layer->bfs;
    for (uint32_t i = 0; bfs->depth > 0 && i < layer->location->images.count; i++) {
        const Image *image = &layer->location->images.items[i];
        const Frontier *frontier = &bfs->locations.items[image->source].frontiers[(bfs->depth - 1) % 2];
        int64_t climb = image->diagram->most_outer * ((int64_t)image->here - image->there);
        if (frontier->count > 0)
            layer->sources[layer->source_count++] = (ImageSource){
                image,
                &frontier->tile_set,
                {frontier->heights.low + least(climb, 0), frontier->heights.high + greatest(climb, 0)}};
    }
}

static uint64_t *new_bits(BitsetBfs *bfs, const Location *location) {
    return arena_alloc(&bfs->search->arena, location->stored_tiles.count,
                       bfs->tiles.tile_words * sizeof(uint64_t));
}

bool bitset_make_frontier(BitsetBfs *bfs, const Location *location, TileSet *tile_set) {
    *tile_set = (TileSet){location->stored_indices, NEW(&bfs->search->arena, uint8_t, bfs->tiles.tile_count),
                          new_bits(bfs, location)};
    return tile_set->live && tile_set->bits;
}

static bool prepare_tile_sets(BitsetLayer *layer) {
    FOR_EACH_BIT (digit, &layer->label, 1) {
        uint64_t **labels = &layer->location->labels[digit];
        if (!*labels && !(*labels = new_bits(layer->bfs, layer->location)))
            return false;
    }
    if (!layer->frontier->bits)
        return bitset_make_frontier(layer->bfs, layer->location, layer->frontier);
    if (layer->bfs->depth > 0)
        memset(layer->frontier->live, 0, layer->bfs->tiles.tile_count);
    return true;
}

static bool wants_thread_pool(const BitsetBfs *bfs) {
    const Search *search = bfs->search;
    uint64_t words = search->model->tuning.work_before_threads / WORK_PER_WORD;
    return search->arena.budget->threads > 1 && bfs->pulls * bfs->tiles.tile_words >= words &&
           bfs->latest_pulls * bfs->tiles.tile_words >= words / LAYERS_TO_REPAY_THREADS;
}

bool bitset_advance(BitsetBfs *bfs, Location *location) {
    Search *search = bfs->search;
    Frontier *frontier = &location->frontiers[bfs->depth % 2];
    BitsetLayer layer = {.bfs = bfs,
                         .location = location,
                         .sources = bfs->sources,
                         .frontier = &frontier->tile_set,
                         .label = search->goal ? bitset_label(bfs, bfs->depth) : 0,
                         .pull = image_puller()};
    find_sources(&layer);
    frontier->count = 0;
    frontier->heights = (Interval){INT32_MAX, 0};
    if (bfs->depth == 0 ? !frontier->tile_set.bits : layer.source_count == 0)
        return true;
    bool shared = wants_thread_pool(bfs);
    if (!prepare_tile_sets(&layer) ||
        (shared && !bfs->pool && !(bfs->pool = thread_pool_new(&search->arena))))
        return false;
    unsigned members = shared ? thread_pool_size(bfs->pool) : 1;
    layer.members = bfs->latest_pulls * bfs->tiles.tile_words < WORDS_IN_LONG_LAYER ? members : 0;
    for (BitsetWorker *worker = bfs->workers; worker < bfs->workers + members; worker++)
        *worker = (BitsetWorker){.space = worker->space, .heights = frontier->heights};
    if (shared) {
        note_path(&search->model->tuning, PATH_BITSET_THREADS);
        thread_pool_run(bfs->pool, take_turns, &layer);
    } else {
        take_turns(&layer, 0);
    }
    bfs->latest_pulls = 0;
    for (const BitsetWorker *worker = bfs->workers; worker < bfs->workers + members; worker++) {
        frontier->count += worker->count;
        frontier->heights = hull(frontier->heights, worker->heights);
        bfs->latest_pulls += worker->pulls;
    }
    bfs->pulls += bfs->latest_pulls;
    return !budget_stopped(search->arena.budget);
}
