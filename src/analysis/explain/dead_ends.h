// Dead ends: reachable states, other than the start and goals, with no legal crossing but the way back.
// The way back undoes a crossing from a state nearer the start, counters and all.
#pragma once

#include "model/model.h"

// In decimal, in `arena`; NULL if the budget runs out. The start must be legal.
const char *dead_ends_count(Arena *arena, const Model *model);
