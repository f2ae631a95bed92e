#include "search/sat/circuit.h"

#include <ccadical.h>
#include <limits.h>

enum {
    MOST_CLAUSES = 1 << 21, // CaDiCaL does not look at the clock within a pass over them
    SATISFIABLE = 10,
    UNSATISFIABLE = 20,
    // What CaDiCaL takes in bytes and in work, as measured.
    CHARGE_BYTES = 1 << 20,
    VARIABLE_BYTES = 400,
    CLAUSE_BYTES = 160,
    LEARNT_BYTES = 40, // most learnt clauses are soon dropped
    OPENING_WORK = 100000,
    CLAUSE_WORK = 150,
    CALL_WORK_PER_CLAUSE = 10,
    CONFLICT_WORK = 4000,
    CLAUSES_PER_CONFLICT_WORK = 4,
};

static void charge(Circuit *circuit, size_t bytes) {
    circuit->bytes_wanted += bytes;
    if (circuit->bytes_wanted > circuit->bytes_charged && budget_take(circuit->arena->budget, CHARGE_BYTES))
        circuit->bytes_charged += CHARGE_BYTES;
}

// Conflicts, unlike seconds, are the same in every run.
static void note_conflict(void *context, int *learnt) {
    (void)learnt;
    Circuit *circuit = context;
    circuit->work += CONFLICT_WORK + circuit->clause_count / CLAUSES_PER_CONFLICT_WORK;
    charge(circuit, LEARNT_BYTES);
}

static int must_stop(void *context) {
    Circuit *circuit = context;
    return circuit->work > circuit->work_limit || budget_spent(circuit->arena->budget);
}

bool circuit_open(Circuit *circuit, Arena *arena) {
    *circuit = (Circuit){.arena = arena, .variable_count = LITERAL_TRUE, .work = OPENING_WORK};
    charge(circuit, 1);
    if (circuit_has_failed(circuit))
        return false;
    circuit->solver = ccadical_init();
    ccadical_set_option(circuit->solver, "quiet", 1);
    // Its profile asks the system for the time at each change of phase, which is most of a small solve.
    ccadical_set_option(circuit->solver, "profile", 0);
    ccadical_set_terminate(circuit->solver, circuit, must_stop);
    ccadical_set_learn(circuit->solver, circuit, INT_MAX, note_conflict);
    ccadical_add(circuit->solver, LITERAL_TRUE);
    ccadical_add(circuit->solver, 0);
    return true;
}

void circuit_close(Circuit *circuit) {
    if (circuit->solver)
        ccadical_release(circuit->solver);
    if (circuit->arena)
        budget_give_back(circuit->arena->budget, circuit->bytes_charged);
    *circuit = (Circuit){0};
}

bool circuit_has_failed(const Circuit *circuit) {
    return circuit->is_too_large || budget_spent(circuit->arena->budget);
}

Literal circuit_variable(Circuit *circuit) {
    charge(circuit, VARIABLE_BYTES);
    circuit->is_too_large |= circuit->variable_count >= MOST_CLAUSES;
    return circuit->is_too_large ? LITERAL_TRUE : ++circuit->variable_count;
}

void circuit_add(Circuit *circuit, const Literal *clause, size_t size) {
    for (size_t i = 0; i < size; i++)
        if (clause[i] == LITERAL_TRUE)
            return;
    circuit->is_too_large |= ++circuit->clause_count > MOST_CLAUSES;
    circuit->work += CLAUSE_WORK;
    charge(circuit, CLAUSE_BYTES + size * sizeof *clause);
    if (circuit_has_failed(circuit))
        return;
    for (size_t i = 0; i < size; i++)
        if (clause[i] != LITERAL_FALSE)
            ccadical_add(circuit->solver, clause[i]);
    ccadical_add(circuit->solver, 0);
}

Literal circuit_and(Circuit *circuit, Literal a, Literal b) {
    if (a == LITERAL_TRUE || b == LITERAL_FALSE || a == b)
        return b;
    if (b == LITERAL_TRUE || a == LITERAL_FALSE)
        return a;
    Literal both = circuit_variable(circuit);
    CLAUSE(circuit, -both, a);
    CLAUSE(circuit, -both, b);
    CLAUSE(circuit, both, -a, -b);
    return both;
}

SatResult circuit_solve(Circuit *circuit, Literal assumed, uint64_t work_limit) {
    circuit->work_limit = work_limit;
    circuit->work += circuit->clause_count * CALL_WORK_PER_CLAUSE;
    ccadical_assume(circuit->solver, assumed);
    int result = ccadical_solve(circuit->solver);
    if (result == UNSATISFIABLE)
        return ccadical_failed(circuit->solver, assumed) ? SAT_FALSE_IF_ASSUMED : SAT_FALSE;
    return result == SATISFIABLE ? SAT_TRUE : SAT_UNKNOWN;
}

bool circuit_is_true(const Circuit *circuit, Literal literal) {
    return literal < 0 ? !circuit_is_true(circuit, -literal) : ccadical_val(circuit->solver, literal) > 0;
}

int64_t circuit_value(const Circuit *circuit, const LinearForm *form) {
    int64_t value = form->constant;
    for (size_t i = 0; i < form->parts.count; i++)
        value += circuit_is_true(circuit, form->parts.items[i].literal) ? form->parts.items[i].weight : 0;
    return value;
}
