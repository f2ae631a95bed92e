// Groups of actors as a picture labels them: briefly, with a family named once, as in "wife(1,3-5)".
#pragma once

#include "base/writer.h"
#include "report/actor_runs.h"

typedef struct {
    const Puzzle *puzzle;
    struct Label *labels;
    const char *separator;
} Roster;

bool roster_new(Arena *arena, const Puzzle *puzzle, bool with_icons, Roster *roster);

size_t group_width(const Roster *roster, const Runs *group);
void write_group(Writer *out, const Roster *roster, const Runs *group);
