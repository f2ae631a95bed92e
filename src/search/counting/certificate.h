// What a program's duals prove, checked in integers against every arc.
//
// Take any prices for the rows. A plan's arcs are together worth at least what the rows' bounds come to at
// those prices. So if no arc is worth more than its objective, that total is a bound on the plan's.
// Where rounding has left some arc worth a little too much, all prices are scaled down until none is.
#pragma once

#include "search/counting/program.h"

#define NO_PLAN_BOUND INT64_MAX

// No plan that keeps to the program's rows has a smaller objective: 0 if the latest duals prove nothing,
// and NO_PLAN_BOUND if they prove that there is no such plan.
int64_t certify_bound(Program *program);

// For a program of costs with no tracked slots and no bounded added rows: the same bound, from any state.
// NULL if the duals prove nothing or are too large.
const Potential *certify_potential(Arena *arena, Program *program);
