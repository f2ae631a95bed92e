// One route with its crews listed, so that all are judged at once, each in a lane.
#pragma once

#include "model/moves/successors.h"

typedef struct ListedWay ListedWay;

// `values` holds the slots of the state to be judged from.
ListedWay *listed_way_new(Arena *arena, const Model *model, const Route *route, const Crew *crews,
                          size_t crew_count, const int64_t *values);
// Sets the mask, cost and next words. False when memory runs out.
bool listed_way_judge(ListedWay *way, Moves *moves);
