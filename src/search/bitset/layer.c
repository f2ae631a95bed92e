// One layer of a flood. Each tile pulls its new states from the layer before and writes only to
// itself, so threads share out the tiles and cannot change the result.
#include "search/bitset/bitset.h"

#include <string.h>

enum { WORK_PER_WORD = 4, LAYERS_TO_REPAY_THREADS = 32, WORDS_IN_LONG_LAYER = 1 << 17 };

typedef struct {
    const Passage *passage;
    const Plane *plane;
    Range heights; // of the tiles that it can reach
} Source;

typedef struct {
    Flood *flood;
    Shore *shore;
    Plane *front;
    Source sources[MAX_PLACES];
    uint32_t source_count;
    uint64_t label; // 0 if none is kept
    Puller *pull;
    unsigned members; // who take turns in order; 0 if each turn goes to whoever is free
    atomic_size_t turns_taken;
} Layer;

// Keeps those of the gathered states that are open, and leaves `gathered` zero.
INLINE void settle_tile(const Layer *layer, Flooder *flooder, size_t number, uint64_t *gathered) {
    Shore *shore = layer->shore;
    size_t words = layer->flood->tiles.tile_words, first = number * words;
    Room *room = &shore->rooms.items[number];
    uint64_t *open = shore->open.items + first, any_fresh = 0, any_open = 0;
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
    flooder->count += count_bits(gathered, words);
    for (size_t word = 0; word < words; word += VECTOR_WORDS) {
        Vector reached = VECTOR_AT(gathered + word);
        VECTOR_AT(gathered + word) = (Vector){0};
        VECTOR_AT(open + word) &= ~reached;
        VECTOR_AT(layer->front->bits + first + word) = reached;
        for (uint64_t digits = layer->label; digits; digits &= digits - 1)
            VECTOR_AT(shore->labels[lowest_bit(digits)] + first + word) |= reached;
    }
    room->is_open = any_open != 0;
    room->label_hints |= label_hint(layer->label);
    layer->front->live[room->tile] = true;
    int64_t height = layer->flood->heights[room->tile];
    flooder->heights = range_join(flooder->heights, (Range){height, height});
}

INLINE bool fill_tiles_body(const Layer *layer, Flooder *flooder, size_t first, size_t end) {
    const Flood *flood = layer->flood;
    size_t words = flood->tiles.tile_words;
    uint64_t *gathered = flooder->space.gathered + CREW_COMPLETE * words;
    const Room *rooms = layer->shore->rooms.items;
    for (size_t room = first; room < end; room++) {
        if (!rooms[room].is_open)
            continue;
        size_t tile = rooms[room].tile;
        bool reached = flood->depth == 0 && layer->front->live[tile];
        if (reached)
            memcpy(gathered, layer->front->bits + room * words, words * sizeof *gathered);
        for (const Source *source = layer->sources; source < layer->sources + layer->source_count; source++) {
            if (flood->heights[tile] < source->heights.low || flood->heights[tile] > source->heights.high)
                continue;
            if (budget_spent(flood->search->arena.budget))
                return false;
            reached |= layer->pull(source->passage, &flooder->space, tile, source->plane);
            flooder->pulls++;
        }
        if (reached)
            settle_tile(layer, flooder, room, gathered);
    }
    return true;
}

DISPATCHED(bool, fill_tiles, (const Layer *layer, Flooder *flooder, size_t first, size_t end),
           (layer, flooder, first, end))

static void take_turns(void *context, unsigned member) {
    Layer *layer = context;
    Search *search = layer->flood->search;
    Flooder *flooder = &layer->flood->flooders[member];
    size_t count = layer->shore->rooms.count,
           turn = round_up(count / 1024 + 1, search->model->tuning.tiles_per_turn);
    __typeof__(fill_tiles_plain) *fill = fill_tiles_version();
    // In a short layer each thread keeps to the same tiles as last time, which its cache still holds.
    for (size_t round = 0;; round++) {
        size_t first = turn * (layer->members ? round * layer->members + member : layer->turns_taken++);
        if (first >= count)
            return;
        if (!fill(layer, flooder, first, first + turn < count ? first + turn : count) ||
            (member == 0 && !search_goes_on(search)))
            return;
    }
}

static void find_sources(Layer *layer) {
    const Flood *flood = layer->flood;
    for (uint32_t i = 0; flood->depth > 0 && i < layer->shore->passage_count; i++) {
        const Passage *passage = &layer->shore->passages[i];
        const Front *front = &flood->shores[passage->there].fronts[(flood->depth - 1) % 2];
        int64_t climb = passage->diagram->most_outer * ((int64_t)passage->here - passage->there);
        if (front->count > 0)
            layer->sources[layer->source_count++] =
                (Source){passage,
                         &front->plane,
                         {front->heights.low + least(climb, 0), front->heights.high + greatest(climb, 0)}};
    }
}

static uint64_t *new_bits(Flood *flood, const Shore *shore) {
    return arena_alloc(&flood->search->arena, shore->rooms.count, flood->tiles.tile_words * sizeof(uint64_t));
}

bool flood_make_front(Flood *flood, const Shore *shore, Plane *plane) {
    *plane = (Plane){shore->room_numbers, NEW(&flood->search->arena, uint8_t, flood->tiles.tile_count),
                     new_bits(flood, shore)};
    return plane->live && plane->bits;
}

static bool prepare_planes(Layer *layer) {
    FOR_EACH_BIT (digit, &layer->label, 1) {
        uint64_t **labels = &layer->shore->labels[digit];
        if (!*labels && !(*labels = new_bits(layer->flood, layer->shore)))
            return false;
    }
    if (!layer->front->bits)
        return flood_make_front(layer->flood, layer->shore, layer->front);
    if (layer->flood->depth > 0)
        memset(layer->front->live, 0, layer->flood->tiles.tile_count);
    return true;
}

static bool wants_team(const Flood *flood) {
    const Search *search = flood->search;
    uint64_t words = search->model->tuning.work_before_threads / WORK_PER_WORD;
    return search->arena.budget->threads > 1 && flood->pulls * flood->tiles.tile_words >= words &&
           flood->latest_pulls * flood->tiles.tile_words >= words / LAYERS_TO_REPAY_THREADS;
}

bool flood_advance(Flood *flood, uint32_t place) {
    Search *search = flood->search;
    Front *front = &flood->shores[place].fronts[flood->depth % 2];
    Layer layer = {.flood = flood,
                   .shore = &flood->shores[place],
                   .front = &front->plane,
                   .label = search->goal ? flood_label(flood, flood->depth) : 0,
                   .pull = passage_puller()};
    find_sources(&layer);
    front->count = 0;
    front->heights = (Range){INT32_MAX, 0};
    if (flood->depth == 0 ? !front->plane.bits : layer.source_count == 0)
        return true;
    bool shared = wants_team(flood);
    if (!prepare_planes(&layer) || (shared && !flood->team && !(flood->team = team_new(&search->arena))))
        return false;
    unsigned members = shared ? team_size(flood->team) : 1;
    layer.members = flood->latest_pulls * flood->tiles.tile_words < WORDS_IN_LONG_LAYER ? members : 0;
    for (Flooder *flooder = flood->flooders; flooder < flood->flooders + members; flooder++)
        *flooder = (Flooder){.space = flooder->space, .heights = front->heights};
    if (shared) {
        note_path(&search->model->tuning, PATH_BITSET_THREADS);
        team_run(flood->team, take_turns, &layer);
    } else {
        take_turns(&layer, 0);
    }
    flood->latest_pulls = 0;
    for (const Flooder *flooder = flood->flooders; flooder < flood->flooders + members; flooder++) {
        front->count += flooder->count;
        front->heights = range_join(front->heights, flooder->heights);
        flood->latest_pulls += flooder->pulls;
    }
    flood->pulls += flood->latest_pulls;
    return !budget_stopped(search->arena.budget);
}
