// The encoder turns terms into clauses, given a linear form for each variable that they read.
#pragma once

#include "model/terms/term.h"
#include "search/sat/comparison.h"

typedef struct {
    Circuit *circuit;
    TermStore *terms;
    Arena scratch;
    VECTOR(struct Encoded *) known; // by each term's note
} Encoder;

// Starts a pass over `terms`. Free its scratch arena afterwards.
Encoder encoder_new(Circuit *circuit, TermStore *terms);
void encoder_bind(Encoder *encoder, const Term *variables, const LinearForm *forms, size_t count);

// If `condition` is true, so is the test.
void encode_test(Encoder *encoder, Literal condition, Term test);
// If `condition` is true, the term equals the form.
void encode_equal(Encoder *encoder, Literal condition, Term term, const LinearForm *form);
