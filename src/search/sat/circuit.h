// A formula in CaDiCaL, built from gates and from comparisons of weighted sums. Failure is sticky: once
// the budget has run out or the formula is too large, nothing more is added and it must not be solved.
#pragma once

#include "base/arena.h"

// A variable's number, or its negative for "not".
typedef int Literal;

enum { LITERAL_TRUE = 1, LITERAL_FALSE = -1 };

typedef struct {
    Literal literal;
    int64_t weight;
} WeightedLiteral;

// An integer: a constant, plus the weight of each literal that is true.
typedef struct {
    int64_t constant;
    VECTOR(WeightedLiteral) parts;
} LinearForm;

typedef struct {
    Arena *arena;
    struct CCaDiCaL *solver;
    size_t bytes_wanted, bytes_charged; // an estimate, since CaDiCaL does not say what it takes
    int variable_count;
    uint64_t clause_count, work, work_limit;
    bool is_too_large;
} Circuit;

typedef enum { SAT_UNKNOWN, SAT_TRUE, SAT_FALSE_IF_ASSUMED, SAT_FALSE } SatResult;

// Close it even if this fails. It must not move while it is open.
bool circuit_open(Circuit *circuit, Arena *arena);
void circuit_close(Circuit *circuit);
bool circuit_has_failed(const Circuit *circuit);

Literal circuit_variable(Circuit *circuit);
void circuit_add(Circuit *circuit, const Literal *clause, size_t size);
#define CLAUSE(circuit, ...)                                                                                 \
    circuit_add((circuit), (Literal[]){__VA_ARGS__}, sizeof(Literal[]){__VA_ARGS__} / sizeof(Literal))
Literal circuit_and(Circuit *circuit, Literal a, Literal b);

// Unknown once its work passes the limit, or the budget runs out. A later call goes on from there.
SatResult circuit_solve(Circuit *circuit, Literal assumed, uint64_t work_limit);
// After SAT_TRUE.
bool circuit_is_true(const Circuit *circuit, Literal literal);
int64_t circuit_value(const Circuit *circuit, const LinearForm *form);
