// Rule files for the tests of the command line.
#pragma once

#define LIONS "tests/cases/lions_sheep.yaml"
#define GOAT "tests/cases/wolf_goat_cabbage.yaml"
#define MISSPELT "tests/mistakes/misspelt_name.yaml"

#define ONE_CROSSING "{actors: [a], boat: {capacity: 1}}\n"
#define STRANDED "{actors: [a, b], boat: {capacity: 1}}\n"
// Sixty different people, and a rule on them all that no bound sees: out of any method's reach.
#define TOO_LARGE                                                                                            \
    "actors: {p: {family: 60, weight: 40 + 3 * i}}\n"                                                        \
    "boat: {capacity: 3, max_weight: 360}\n"                                                                 \
    "forbidden: [{when: all > 25 and all < 35, where: right}]\n"
// Plans are easy to find, but no bound sees what the counter adds to their cost.
#define NEVER_PROVED                                                                                         \
    "actors: {p: {family: 40, time: i}}\nboat: {capacity: 2, cost: max(time) + luck % 50}\n"                 \
    "counters: {luck: {start: 1, next: (luck * 31 + sum(time)) % 1000003, max: 1000002}}\n"
