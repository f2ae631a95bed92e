// How many of the puzzle's own states and crews one of the model's stands for.
#pragma once

#include "model/moves/successors.h"

#include <gmp.h>

void orbit_size_of_state(const Model *model, const int64_t *values, mpz_t ways);
// From any one state with these slots.
void orbit_size_of_crew(const Model *model, const int64_t *values, uint32_t from, Crew crew, mpz_t ways);

const char *big_text(Arena *arena, const mpz_t number);
