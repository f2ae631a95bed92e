// A state or crew of a symmetric model stands for several of the puzzle's own: its orbit. Counts are
// weighed by the sizes of those orbits.
#pragma once

#include "model/moves/successors.h"

#include <gmp.h>

void orbit_size_of_state(const Model *model, const int64_t *values, mpz_t ways);
// How many crews can leave any one state that has these slots.
void orbit_size_of_crew(const Model *model, const int64_t *values, uint32_t from, Crew crew, mpz_t ways);

const char *big_text(Arena *arena, const mpz_t number);
