// The enumerator lists the assignments of some variables that may make a test true, without trying them all:
// values are chosen one variable at a time, and a choice is dropped as soon as ranges show that the test
// fails. This is how crews are built member by member. With no variable left open, the list is exact.
#pragma once

#include "model/terms/term.h"

#include <gmp.h>

typedef struct Enumerator Enumerator;

// `watched` are terms whose values are wanted, or variables that are to be fixed.
Enumerator *enumerator_new(Arena *arena, TermStore *terms, Term test, const Term *variables,
                           size_t variable_count, const Term *watched, size_t watched_count);
void enumerator_fix(Enumerator *e, size_t watched, int64_t value);
void enumerator_restart(Enumerator *e);
// The value of each variable, greatest first; NULL at the end, at the work limit or the budget's.
const int64_t *enumerator_next(Enumerator *e);
int64_t enumerator_watched(const Enumerator *e, size_t watched);
// How many ways the watched terms, which must be all the test's other variables, can make it true. They
// are not listed, so a variable with a billion values costs little.
void enumerator_count_watched(Enumerator *e, mpz_t count);
// No solution gives this variable a greater value.
int64_t enumerator_bound(const Enumerator *e, size_t variable);
// Whether far more of the test hangs on this variable than on most.
bool enumerator_is_pivot(const Enumerator *e, size_t variable);

// Steps taken so far. enumerator_next() returns NULL once they pass `limit`.
uint64_t enumerator_work(const Enumerator *e);
void enumerator_limit_work(Enumerator *e, uint64_t limit);
