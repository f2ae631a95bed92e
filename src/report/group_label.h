// Labels the groups of actors in a picture, briefly, with a family named once, as in "wife(1,3-5)".
#pragma once

#include "base/writer.h"
#include "report/actor_runs.h"

typedef struct {
    const Puzzle *puzzle;
    struct ActorLabel *labels;
    const char *separator;
} GroupLabeller;

bool group_labeller_new(Arena *arena, const Puzzle *puzzle, bool with_icons, GroupLabeller *labeller);

size_t group_width(const GroupLabeller *labeller, const ActorRuns *group);
void write_group(Writer *out, const GroupLabeller *labeller, const ActorRuns *group);
