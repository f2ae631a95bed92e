// Lists the values of some variables that may make a test true, without trying them all: values are
// chosen one variable at a time, and a choice is dropped as soon as ranges show that the test fails.
// This is how crews are built member by member. With no variable left open, the list is exact.
#pragma once

#include "model/terms/term.h"

#include <gmp.h>

typedef struct Solutions Solutions;

// `watched` are terms whose values are wanted, or variables that are to be fixed.
Solutions *solutions_new(Arena *arena, Terms *terms, Term test, const Term *variables, size_t variable_count,
                         const Term *watched, size_t watched_count);
void solutions_fix(Solutions *solutions, size_t watched, int64_t value);
void solutions_restart(Solutions *solutions);
// The value of each variable, greatest first; NULL at the end, at the work limit or the budget's.
const int64_t *solutions_next(Solutions *solutions);
int64_t solutions_watched(const Solutions *solutions, size_t watched);
// How many ways the watched terms, which must be all the test's other variables, can make it true. They
// are not listed, so a variable with a billion values costs little.
void solutions_count_watched(Solutions *solutions, mpz_t count);
// No solution gives this variable a greater value.
int64_t solutions_bound(const Solutions *solutions, size_t variable);
// Whether far more of the test hangs on this variable than on most.
bool solutions_is_pivot(const Solutions *solutions, size_t variable);

// Steps taken so far. solutions_next() returns NULL once they pass `limit`.
uint64_t solutions_work(const Solutions *solutions);
void solutions_limit_work(Solutions *solutions, uint64_t limit);
