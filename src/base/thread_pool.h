// Threads that run one function together, again and again, with little delay in between.
#pragma once

#include "base/arena.h"

enum { MAX_TEAM_SIZE = 64 };

typedef struct Team Team;

static inline unsigned team_size_for(const Budget *budget) {
    return budget->threads < 1 ? 1 : budget->threads < MAX_TEAM_SIZE ? budget->threads : MAX_TEAM_SIZE;
}

// The caller is member 0. The team is smaller than its budget allows if threads cannot be had.
Team *team_new(Arena *arena);
// Before its arena. NULL is allowed.
void team_free(Team *team);
unsigned team_size(const Team *team);
// Returns when all have finished.
void team_run(Team *team, void (*work)(void *context, unsigned member), void *context);
