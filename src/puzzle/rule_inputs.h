// Finds what a rule's verdict depends on besides who is in the party, so that an explanation can mention
// just that.
#pragma once

#include "puzzle/puzzle.h"

typedef struct {
    bool boat, route, counters;
    bool *each_counter; // optional: a flag for each counter
} RuleInputs;

// Adds to what `inputs` already holds.
void note_rule_inputs(const Rule *rule, RuleInputs *inputs);
