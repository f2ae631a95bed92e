// A puzzle's rules as terms over one party: how many of each actor it has, and what it can see.
#pragma once

#include "model/terms/term.h"
#include "puzzle/puzzle.h"

// The terms are one array, so that symmetry can treat them alike: these, then one for each place
// (some rule is broken there), then, if asked for, one for each rule (it is broken).
enum { LAW_BOAT_BROKEN, LAW_OWN_BROKEN, LAW_COST, LAW_FIRST_PLACE };

typedef struct {
    const Puzzle *puzzle;
    Terms *terms;
    // Variables.
    Term *actors, *counters, *from, *to;
    Term boat;
    Term *laws;
    size_t law_count;
    Term *nexts; // for each counter
} Laws;

// With `rules_apart`, LAW_OWN_BROKEN and the single rules are kept too. That can hide a symmetry
// that only the rules together have.
bool laws_translate(Laws *laws, Terms *terms, const Puzzle *puzzle, bool rules_apart);

static inline Term law_of_rule(const Laws *laws, uint32_t rule) {
    return laws->laws[LAW_FIRST_PLACE + laws->puzzle->place_count + rule];
}
