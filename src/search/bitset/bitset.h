// What the parts of the flooding method share.
#pragma once

#include "base/thread_pool.h"
#include "search/bitset/image.h"

// The states of one layer with the boat at one place.
typedef struct {
    Plane plane;
    uint64_t count;
    Range heights; // of its tiles
} Front;

typedef struct {
    uint32_t tile;
    bool is_open;        // it has states left to reach
    uint8_t label_hints; // of those reached
} Room;

// All that belongs to one place of the boat.
typedef struct {
    uint32_t *room_numbers; // for each tile. Room 0 is that of every tile with no legal state.
    VECTOR(Room) rooms;
    VECTOR(uint64_t) open; // legal and not yet reached
    Front fronts[2];       // for even and odd depths, made when first needed
    uint64_t *labels[64];  // the bits of each binary digit of a label, likewise
    Passage *passages;
    uint32_t passage_count;
} Shore;

typedef struct {
    _Alignas(64) Workspace space;
    uint64_t count, pulls;
    Range heights;
} Flooder;

typedef struct {
    Search *search;
    Tiles tiles;
    Shore *shores;
    // Of each tile: its outer units' places, added up. A crossing changes that only so much, which
    // rules out most tiles at a glance.
    int32_t *heights;
    size_t most_nodes; // in any passage
    Spot start;
    uint64_t depth;
    Flooder *flooders;
    Team *team;
    uint64_t pulls, latest_pulls;
    // What each byte of a packed state adds to its tile * MAX_TILE_BITS + its bit.
    uint64_t (*byte_indices)[256];
} Flood;

// Says how far a state is from a goal; 0 stands for unreached. Where crossings can be undone,
// neighbours differ by at most 1, so two bits are enough.
static inline uint64_t flood_label(const Flood *flood, uint64_t depth) {
    return (flood->search->model->reversible ? depth % 3 : depth) + 1;
}

// Those of the 64 states in a word of a place's rooms that have this label.
static inline uint64_t flood_labelled(const Flood *flood, const Shore *shore, size_t word, uint64_t label) {
    uint64_t matching = UINT64_MAX;
    for (unsigned digit = bit_length(flood->search->model->reversible ? 3 : flood->depth + 1); digit-- > 0;) {
        uint64_t bits = shore->labels[digit] ? shore->labels[digit][word] : 0;
        matching &= label >> digit & 1 ? bits : ~bits;
    }
    return matching;
}

// Of a state among the bits of its place's rooms.
static inline uint64_t flood_spot_index(const Flood *flood, Spot spot) {
    return (uint64_t)flood->shores[spot.boat].room_numbers[spot.tile] * flood->tiles.tile_words * 64 +
           spot.bit;
}

static inline uint8_t label_hint(uint64_t label) {
    return (uint8_t)(1U << label % 8);
}

// False, with the budget still going, if the flood would not fit or not pay.
bool flood_prepare(Flood *flood);
bool flood_make_front(Flood *flood, const Shore *shore, Plane *plane);
// Makes the front at the flood's depth for this place: from the layer before, or at depth 0 from
// the states already marked in it.
bool flood_advance(Flood *flood, uint32_t place);
const char *flood_count_plans(const Search *search, Arena *arena);
