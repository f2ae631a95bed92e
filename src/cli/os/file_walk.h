// The rule files under a list of paths, one at a time. Files that are named outright come as they
// are. Folders give their .yaml and .yml files in the byte order of the whole paths, leaving out
// hidden entries. Links to folders inside a folder are not followed, so a walk always ends.
#pragma once

#include "base/arena.h"

typedef struct {
    const char *path;    // lasts until the next call
    const char *problem; // why it cannot be read, or NULL
} Found;

typedef struct {
    Arena *arena;
    const char *const *roots;
    size_t root_count;
    VECTOR(struct Folder) folders; // those that are open, outermost first
    VECTOR(char) path;
} Walk;

Walk walk_new(Arena *arena, const char *const *roots, size_t root_count);
// Returns false at the end, or if the arena's budget has run out.
bool walk_next(Walk *walk, Found *found);
void walk_free(Walk *walk);
