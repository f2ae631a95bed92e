// The keys of each mapping in a rule file. The sections read by these tables, and YAML errors use them to
// guess what was meant. Every table is in the order of its enum and ends with NULL.
#pragma once

#include <stdbool.h>

enum {
    TOP_NAME,
    TOP_DESCRIPTION,
    TOP_PARAMS,
    TOP_PLACES,
    TOP_GOAL,
    TOP_ROUTES,
    TOP_ACTORS,
    TOP_GROUPS,
    TOP_BOAT,
    TOP_FORBIDDEN,
    TOP_COUNTERS,
    TOP_EXPECT,
    TOP_KEY_COUNT
};
extern const char *const top_keys[];

// Any other key of an actor is an attribute.
enum { ACTOR_COUNT, ACTOR_FAMILY, ACTOR_START, ACTOR_GOAL, ACTOR_ICON, ACTOR_KEY_COUNT };
extern const char *const actor_keys[];

enum {
    BOAT_CAPACITY,
    BOAT_MIN_CREW,
    BOAT_ROWERS,
    BOAT_MAX_WEIGHT,
    BOAT_COST,
    BOAT_MAX_COST,
    BOAT_START,
    BOAT_GOAL,
    BOAT_KEY_COUNT
};
extern const char *const boat_keys[];

static inline bool is_limit_of_boat(int key) {
    return key == BOAT_CAPACITY || key == BOAT_MIN_CREW || key == BOAT_MAX_WEIGHT || key == BOAT_MAX_COST;
}

// The forms come first, in the order of RuleKind, and `when` is the last of them.
enum {
    KEY_TOGETHER,
    KEY_ALONE,
    KEY_OUTNUMBER,
    KEY_WHEN,
    KEY_UNLESS,
    KEY_WHERE,
    KEY_FOR,
    KEY_BECAUSE,
    RULE_KEY_COUNT
};
enum { RULE_FORM_COUNT = KEY_WHEN + 1 };
extern const char *const rule_keys[];

enum { COUNTER_START, COUNTER_NEXT, COUNTER_MAX, COUNTER_FAMILY, COUNTER_BECAUSE, COUNTER_KEY_COUNT };
extern const char *const counter_keys[];

// The figures, in the order of Figure, and then `params`.
extern const char *const expect_keys[];
