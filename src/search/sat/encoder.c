// Terms have no negation, so a test inside AND or OR needs only a literal that implies it. One that is
// used as a number needs a literal that is equal to it.
#include "search/sat/encoder.h"

// A quotient is counted in unary.
enum { MOST_QUOTIENTS = 256 };

typedef struct Encoded {
    Literal implying, equal; // 0 until needed
    bool has_form;
    LinearForm form;
} Encoded;

static const LinearForm ONE = {.constant = 1};

Encoder encoder_new(Circuit *circuit, TermStore *terms) {
    terms_start_pass(terms);
    return (Encoder){.circuit = circuit, .terms = terms, .scratch = arena_new(circuit->arena->budget)};
}

// NULL once the circuit has failed.
static Encoded *encoded(Encoder *e, Term term) {
    if (circuit_has_failed(e->circuit))
        return NULL;
    if (term_has_note(e->terms, term))
        return e->known.items[term_node(e->terms, term)->note];
    Encoded *fresh = NEW(&e->scratch, Encoded, 1);
    if (!fresh || !PUSH(&e->scratch, &e->known, fresh))
        return NULL;
    term_set_note(e->terms, term, (uint32_t)e->known.count - 1);
    return fresh;
}

void encoder_bind(Encoder *e, const Term *variables, const LinearForm *forms, size_t count) {
    Encoded *variable;
    for (size_t i = 0; i < count && (variable = encoded(e, variables[i])); i++)
        *variable = (Encoded){.has_form = true, .form = forms[i]};
}

static void add(Encoder *e, LinearForm *sum, int64_t factor, const LinearForm *more, Literal gate) {
    form_add(e->circuit, &e->scratch, sum, factor, more, gate);
}

static Literal literal_at_least(Encoder *e, const LinearForm *form, int64_t threshold) {
    Literal literal = circuit_variable(e->circuit);
    LinearForm negated = {0};
    add(e, &negated, -1, form, LITERAL_TRUE);
    require_at_least(e->circuit, &e->scratch, literal, form, threshold);
    require_at_least(e->circuit, &e->scratch, -literal, &negated, 1 - threshold);
    return literal;
}

static const LinearForm *form_of(Encoder *e, Term term);

static LinearForm total_of(Encoder *e, const TermNode *node) {
    LinearForm total = {0};
    for (uint32_t i = 0; i < node->size; i++)
        add(e, &total, node->parts[i].factor, form_of(e, node->parts[i].term), LITERAL_TRUE);
    return total;
}

// A comparison of one literal is that literal, its negation, or a constant. 0 for any other test.
static Literal as_plain_literal(Encoder *e, const TermNode *node) {
    const LinearForm *form =
        node->op == TERM_AT_LEAST && node->size == 1 ? form_of(e, node->parts->term) : &ONE;
    if (form->parts.count != 1)
        return 0;
    WeightedLiteral only = *form->parts.items;
    bool if_false = (Int128)node->parts->factor * form->constant >= node->value;
    bool if_true = (Int128)node->parts->factor * ((Int128)form->constant + only.weight) >= node->value;
    if (if_true == if_false)
        return if_true ? LITERAL_TRUE : LITERAL_FALSE;
    return if_true ? only.literal : -only.literal;
}

static Literal literal_of(Encoder *e, Term test, bool must_be_equal) {
    Encoded *known = encoded(e, test);
    if (!known)
        return LITERAL_TRUE;
    TermNode node = *term_node(e->terms, test);
    if (!known->implying)
        known->implying = known->equal = as_plain_literal(e, &node);
    if (!known->implying) {
        known->implying = circuit_variable(e->circuit);
        encode_test(e, known->implying, test);
    }
    // Whoever relied on the implication loses nothing when the literal is forced as well.
    if (must_be_equal && !known->equal) {
        known->equal = known->implying;
        encode_test(e, -known->equal, term_not(e->terms, test));
    }
    return known->implying;
}

static LinearForm quotient_of(Encoder *e, const TermNode *node) {
    int64_t divisor = term_node(e->terms, node->parts[1].term)->value;
    Interval dividend = term_node(e->terms, node->parts->term)->range;
    LinearForm quotient = {.constant = floor_divide(dividend.low, divisor)};
    int64_t last = floor_divide(dividend.high, divisor);
    e->circuit->is_too_large |= last - quotient.constant > MOST_QUOTIENTS;
    for (int64_t each = quotient.constant + 1; each <= last && !circuit_has_failed(e->circuit); each++)
        add(e, &quotient, 1, &ONE, literal_at_least(e, form_of(e, node->parts->term), each * divisor));
    return quotient;
}

static LinearForm greater_of(Encoder *e, const LinearForm *a, const LinearForm *b) {
    LinearForm lead = {0}, greater = {0};
    add(e, &lead, 1, b, LITERAL_TRUE);
    add(e, &lead, -1, a, LITERAL_TRUE);
    Literal is_b = literal_at_least(e, &lead, 1);
    add(e, &greater, 1, b, is_b);
    add(e, &greater, 1, a, -is_b);
    return greater;
}

static LinearForm function_of(Encoder *e, const TermNode *node) {
    LinearForm result = {0}, other = {0};
    const LinearForm *first = node->op == TERM_IF ? &ONE : form_of(e, node->parts->term);
    if (node->op == TERM_IF) {
        Literal test = literal_of(e, node->parts->term, true);
        add(e, &result, 1, form_of(e, node->parts[1].term), test);
        add(e, &result, 1, form_of(e, node->parts[2].term), -test);
    } else if (node->op == TERM_PRODUCT) {
        add(e, &result, first->constant, form_of(e, node->parts[1].term), LITERAL_TRUE);
        for (size_t i = 0; i < first->parts.count; i++)
            add(e, &result, first->parts.items[i].weight, form_of(e, node->parts[1].term),
                first->parts.items[i].literal);
    } else if (node->op == TERM_DIVIDE) {
        result = quotient_of(e, node);
    } else if (node->op == TERM_MODULO) {
        other = quotient_of(e, node);
        add(e, &result, 1, first, LITERAL_TRUE);
        add(e, &result, -term_node(e->terms, node->parts[1].term)->value, &other, LITERAL_TRUE);
    } else if (node->op == TERM_ABS) {
        add(e, &other, -1, first, LITERAL_TRUE);
        result = greater_of(e, first, &other);
    } else {
        result = *first;
        for (uint32_t i = 1; i < node->size; i++)
            result = greater_of(e, &result, form_of(e, node->parts[i].term));
    }
    return result;
}

static const LinearForm *form_of(Encoder *e, Term term) {
    Encoded *known = encoded(e, term);
    if (!known || known->has_form)
        return known ? &known->form : &ONE;
    TermNode node = *term_node(e->terms, term);
    assert(node.op != TERM_VARIABLE); // each is bound first
    if (op_is_test(node.op)) {
        add(e, &known->form, 1, &ONE, literal_of(e, term, true));
    } else {
        known->form = node.op == TERM_SUM ? total_of(e, &node) : function_of(e, &node);
        add(e, &known->form, node.value, &ONE, LITERAL_TRUE);
    }
    known->has_form = true;
    return &known->form;
}

void encode_test(Encoder *e, Literal condition, Term test) {
    TermNode node = *term_node(e->terms, test);
    if (test <= TERM_TRUE) {
        CLAUSE(e->circuit, -condition, test == TERM_TRUE ? LITERAL_TRUE : LITERAL_FALSE);
    } else if (node.op == TERM_AND) {
        for (uint32_t i = 0; i < node.size && !circuit_has_failed(e->circuit); i++)
            encode_test(e, condition, node.parts[i].term);
    } else {
        LinearForm total = node.op == TERM_OR ? (LinearForm){0} : total_of(e, &node);
        for (uint32_t i = 0; node.op == TERM_OR && i < node.size; i++)
            add(e, &total, 1, &ONE, literal_of(e, node.parts[i].term, false));
        require_at_least(e->circuit, &e->scratch, condition, &total, node.value);
    }
}

void encode_equal(Encoder *e, Literal condition, Term term, const LinearForm *form) {
    for (int64_t sign = -1; sign <= 1; sign += 2) {
        LinearForm difference = {0};
        add(e, &difference, sign, form_of(e, term), LITERAL_TRUE);
        add(e, &difference, -sign, form, LITERAL_TRUE);
        require_at_least(e->circuit, &e->scratch, condition, &difference, 0);
    }
}
