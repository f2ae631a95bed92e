// A checked puzzle: all that a rule file means, with nothing left to look up or to go wrong.
// It is never changed once loaded, so threads may share it. load/invariants.c asserts what it promises.
//
// A party is everyone at one place, or the crew of the boat. Rules are judged of each party by itself.
#pragma once

#include "base/diagnostic.h"
#include "base/number.h"
#include "puzzle/expr.h"

enum { MAX_PLACES = 64, ANY_PLACE = MAX_PLACES, TALLY_ALL = 0 };

// A bit for each place.
typedef uint64_t PlaceSet;

// So many identical creatures, or one member of a family. Members stand together, in order.
typedef struct {
    const char *name;  // "wife"
    const char *label; // "wife(2)"; the name itself outside a family
    const char *icon;  // or NULL
    uint32_t member;   // from 1; 0 outside a family
    int64_t count;
    const int64_t *start; // how many at each place
    const int64_t *goal;  // likewise; NULL for anywhere
} Actor;

typedef enum { TALLY_OF_ALL, TALLY_OF_FAMILY, TALLY_OF_GROUP, TALLY_OF_ATTRIBUTE } TallyKind;

// Actors that are counted or weighed together: everyone, a family, a group or an attribute.
typedef struct {
    const char *name;
    uint32_t size;
    const uint32_t *actors; // ascending
    const int64_t *weights; // one for each of `actors`; NULL when each weighs 1
    TallyKind kind;
    bool in_thousandths; // the weights are in thousandths, because one of them has a fraction
} Tally;

typedef enum {
    // The boat's own rules.
    RULE_CAPACITY,
    RULE_MIN_CREW,
    RULE_ROWERS,
    RULE_MAX_WEIGHT,
    // From `forbidden`.
    RULE_TOGETHER,
    RULE_ALONE,
    RULE_OUTNUMBER,
    RULE_WHEN,
} RuleKind;

// One rule of the file. A party breaks it when any of its cases is true, that is, not 0.
typedef struct {
    RuleKind kind;
    Position at;
    const char *because; // or NULL
    PlaceSet places;     // where it holds
    bool in_boat;
    size_t case_count; // one for each value of `for`
    const Expr *cases;
    const struct RuleText *text; // as the author wrote it, for saying it back
} Rule;

typedef struct {
    const char *name, *label; // as for an actor
    uint32_t member;
    Position at;
    const char *because; // or NULL
    int64_t start, max;
    Expr next;
    const struct Syntax *next_text; // as written; in a family, variable 0 is `member`
} Counter;

typedef struct {
    const char *name;
    Number value;
} Param;

typedef struct {
    Position at;
    int64_t capacity; // 0 for no limit. Like the other limits, it is enforced by its rule.
    uint32_t start;
    uint32_t goal; // or ANY_PLACE
    Expr cost;     // in thousandths
    Position cost_at;
    bool has_cost; // false when the file leaves every crossing at 1
    bool has_max_cost;
    Number max_cost;
    Position max_cost_at;
    const struct Syntax *cost_text; // as written; NULL without `has_cost`
} Boat;

typedef struct {
    const char *name;
    const char *description; // or NULL
    uint32_t param_count, place_count, actor_count, tally_count, rule_count, counter_count;
    const Param *params;
    const char *const *places;
    const PlaceSet *routes; // read through routes_from() and its kin
    const Actor *actors;
    const Tally *tallies; // TALLY_ALL is everyone
    const Rule *rules;    // the boat's own first, then `forbidden` in the file's order
    const Counter *counters;
    Boat boat;
} Puzzle;

static inline bool place_set_has(PlaceSet set, uint32_t place) {
    return set >> place & 1;
}

#define FOR_EACH_PLACE(place, set)                                                                           \
    for (PlaceSet place##_rest = (set), (place);                                                             \
         place##_rest && ((place) = (PlaceSet)__builtin_ctzll(place##_rest), 1);                             \
         place##_rest &= place##_rest - 1)

// The places that one crossing leads to.
static inline PlaceSet routes_from(const Puzzle *puzzle, size_t place) {
    return puzzle->routes[place];
}

// The places from which one crossing leads here.
static inline PlaceSet routes_into(const Puzzle *puzzle, uint32_t place) {
    PlaceSet sources = 0;
    for (uint32_t from = 0; from < puzzle->place_count; from++)
        if (place_set_has(puzzle->routes[from], place))
            sources |= UINT64_C(1) << from;
    return sources;
}

// Each way counts.
static inline uint32_t route_count(const Puzzle *puzzle) {
    uint32_t count = 0;
    for (uint32_t place = 0; place < puzzle->place_count; place++)
        count += (uint32_t)__builtin_popcountll(routes_from(puzzle, place));
    return count;
}

// True of every puzzle that the loader makes. Code that relies on it tests it or asserts it.
static inline bool routes_run_both_ways(const Puzzle *puzzle) {
    for (uint32_t place = 0; place < puzzle->place_count; place++)
        if (routes_into(puzzle, place) != routes_from(puzzle, place))
            return false;
    return true;
}

// The most that the boat takes.
static inline int64_t boat_seats(const Puzzle *puzzle) {
    return puzzle->boat.capacity ? puzzle->boat.capacity : NUMBER_LIMIT;
}

static inline bool boat_may_end_at(const Puzzle *puzzle, uint32_t place) {
    return puzzle->boat.goal == ANY_PLACE || puzzle->boat.goal == place;
}

static inline bool rule_is_boats_own(const Rule *rule) {
    return rule->kind <= RULE_MAX_WEIGHT;
}
