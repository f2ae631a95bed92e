// Finds the actors and places that the names in a plan stand for, and suggests one for a misspelt name.
#pragma once

#include "planfile/scanner.h"
#include "puzzle/puzzle.h"

// An index of a puzzle's names. It is never changed once made, so it serves any number of plans.
typedef struct PlanNames PlanNames;

const PlanNames *plan_names_new(Arena *arena, const Puzzle *puzzle);

// Blanks inside `name` do not count. `A_2`, `A2` and `A(2)` all name a member, unless an actor has that
// very name. Without a match, it explains at `at`; for an actor, `at` may be NULL.
bool find_actor(PlanScanner *scanner, const PlanNames *names, Slice name, const char *at, uint32_t *actor);
bool find_place(PlanScanner *scanner, const PlanNames *names, Slice name, const char *at, uint32_t *place);
