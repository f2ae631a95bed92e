// One route with its crews listed, so that all are judged at once, each in a lane.
#pragma once

#include "model/moves/successors.h"

typedef struct CrewTable CrewTable;

// `values` holds the slots of the state to be judged from.
CrewTable *crew_table_new(Arena *arena, const Model *model, const Transition *transition, const Crew *crews,
                          size_t crew_count, const int64_t *values);
// Sets the mask, cost and next words. False when memory runs out.
bool crew_table_evaluate(CrewTable *table, Moves *moves);
