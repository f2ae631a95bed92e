// The `groups` section, and the other tallies of heads that rules share: everyone, and each family.
#pragma once

#include "load/expr/loader.h"

void read_groups(Loader *loader);
// Adds a tally to the puzzle, works out its bounds, and gives its index.
bool add_tally(Loader *loader, Tally tally, uint32_t *index);
