// Builds terms in normal form. No choice here depends on how terms are numbered, so renaming the
// variables of an expression renames those of its term and changes nothing else.
#include "model/terms/term.h"

#include <stdlib.h>
#include <string.h>

enum {
    // A longer sum stays whole inside others: n rules that each read a family of n stay linear in size.
    LONGEST_FLATTENED = 16,
    MAX_SPLITS = 4,
    LONGEST_SEARCHED = 8,
};

static Part *pushed(const TermStore *terms, size_t begin) {
    return terms->stack.items + begin;
}

// Drops the parts from `begin` to `end`, keeping those pushed since.
static void drop(TermStore *terms, size_t begin, size_t end) {
    memmove(pushed(terms, begin), pushed(terms, end), (terms->stack.count - end) * sizeof(Part));
    terms->stack.count -= end - begin;
}

static Term settle(TermStore *terms, size_t begin, Term result) {
    terms->stack.count = begin;
    return result;
}

// A test of something that has only two values is that thing, shifted.
static bool is_shifted_operand(const TermStore *terms, const TermNode *node) {
    if (node->op != TERM_AT_LEAST || node->size != 1)
        return false;
    Interval range = term_node(terms, node->parts->term)->range;
    return range.high - range.low == 1;
}

static bool is_short_sum(const TermNode *node) {
    return node->op == TERM_SUM && !(node->size > LONGEST_FLATTENED && node->is_linear && node->value == 0);
}

// The magnitudes of the constant and factors that push_flattened() makes of a term, added up.
static double flattened_size(const TermStore *terms, Term term) {
    const TermNode *node = term_node(terms, term);
    if (is_shifted_operand(terms, node))
        return (double)llabs(1 - node->value) + flattened_size(terms, node->parts->term);
    if (!is_short_sum(node))
        return 1;
    double size = (double)llabs(node->value);
    for (uint32_t i = 0; i < node->size; i++)
        size += (double)llabs(node->parts[i].factor);
    return size;
}

// Pushes factor * term as parts of a sum, and returns the constant left over.
static int64_t push_flattened(TermStore *terms, Term term, int64_t factor) {
    const TermNode *node = term_node(terms, term);
    if (is_shifted_operand(terms, node))
        return factor * (1 - node->value) +
               push_flattened(terms, node->parts->term, factor * node->parts->factor);
    if (!is_short_sum(node)) {
        term_push(terms, term, factor);
        return 0;
    }
    for (uint32_t i = 0; i < node->size; i++)
        term_push(terms, node->parts[i].term, factor * node->parts[i].factor);
    return factor * node->value;
}

// Multiplying out could overflow, as when a counter's `next` is shifted to its place in a word. Such a
// sum keeps its operands whole, since ranges are right only if no factor has wrapped.
static bool can_flatten(const TermStore *terms, size_t begin) {
    double size = 0;
    for (const Part *part = pushed(terms, begin); part < pushed(terms, terms->stack.count); part++)
        size += (double)llabs(part->factor) * flattened_size(terms, part->term);
    return size < (double)RANGE_LIMIT;
}

// Flattens the pushed parts and merges like ones; returns their constant.
static int64_t collect(TermStore *terms, size_t begin) {
    int64_t constant = 0;
    size_t end = terms->stack.count;
    if (can_flatten(terms, begin)) {
        for (size_t i = begin; i < end; i++)
            constant += push_flattened(terms, pushed(terms, i)->term, pushed(terms, i)->factor);
        drop(terms, begin, end);
    }
    term_sort_parts(terms, begin);
    size_t kept = begin;
    for (size_t i = begin; i < terms->stack.count;) {
        Part part = *pushed(terms, i);
        while (++i < terms->stack.count && pushed(terms, i)->term == part.term)
            part.factor += pushed(terms, i)->factor;
        Interval range = term_node(terms, part.term)->range;
        if (part.factor != 0 && (range.low != 0 || range.high != 0))
            *pushed(terms, kept++) = part;
    }
    terms->stack.count = kept;
    return constant;
}

static Term finish_sum(TermStore *terms, size_t begin, int64_t value) {
    value += collect(terms, begin);
    if (terms->stack.count == begin + 1 && value == 0 && pushed(terms, begin)->factor == 1)
        return settle(terms, begin, pushed(terms, begin)->term);
    return term_store(terms, TERM_SUM, begin, value);
}

static Term scaled_at_least(TermStore *terms, Part part, int64_t threshold) {
    size_t begin = term_begin(terms);
    term_push(terms, part.term, part.factor);
    return term_finish(terms, TERM_AT_LEAST, begin, threshold);
}

// sign * function >= threshold, as tests of the function's operands; NO_TERM if it has no such form.
static Term split_function(TermStore *terms, Part part, int64_t threshold) {
    TermNode node = *term_node(terms, part.term);
    if (part.factor < 0) {
        Term opposite = split_function(terms, (Part){part.term, 1}, 1 - threshold);
        return opposite == NO_TERM ? NO_TERM : term_not(terms, opposite);
    }
    threshold -= node.value;
    size_t begin = term_begin(terms);
    switch (node.op) {
    case TERM_MAX:
    case TERM_ABS:
        for (uint32_t i = 0; i < node.size; i++)
            term_push(terms, term_at_least(terms, node.parts[i].term, threshold), 1);
        if (node.op == TERM_ABS)
            term_push(terms, term_at_most(terms, node.parts[0].term, -threshold), 1);
        return term_finish(terms, TERM_OR, begin, 0);
    case TERM_IF:
        for (uint32_t branch = 1; branch <= 2; branch++) {
            Term taken = branch == 1 ? node.parts[0].term : term_not(terms, node.parts[0].term);
            Term holds = term_at_least(terms, node.parts[branch].term, threshold);
            term_push(terms, term_pair(terms, TERM_AND, taken, holds), 1);
        }
        return term_finish(terms, TERM_OR, begin, 0);
    case TERM_PRODUCT:
        if (threshold != 0 && threshold != 1)
            return NO_TERM;
        // It is at least 1 when the signs agree, and at least 0 unless they are opposed.
        for (int64_t sign = -1; sign <= 1; sign += 2) {
            Term first = scaled_at_least(terms, (Part){node.parts[0].term, sign}, 1);
            Term second = scaled_at_least(terms, (Part){node.parts[1].term, threshold ? sign : -sign}, 1);
            term_push(terms, term_pair(terms, TERM_AND, first, second), 1);
        }
        return threshold ? term_finish(terms, TERM_OR, begin, 0)
                         : term_not(terms, term_finish(terms, TERM_OR, begin, 0));
    case TERM_DIVIDE:
        return term_at_least(terms, node.parts[0].term,
                             range_clamp((Int128)threshold * term_node(terms, node.parts[1].term)->value));
    default:
        return NO_TERM;
    }
}

// A total of tests that has to leave its least value is an OR; one that has to reach its greatest, an
// AND. NO_TERM for any other threshold.
static Term split_total(TermStore *terms, size_t begin, Total total, int64_t threshold) {
    size_t end = terms->stack.count;
    int64_t smallest = INT64_MAX;
    for (size_t i = begin; i < end; i++)
        smallest = least(smallest, llabs(pushed(terms, i)->factor));
    bool any = threshold - total.low <= smallest;
    if (!any && total.high - threshold >= smallest)
        return NO_TERM;
    for (size_t i = begin; i < end; i++) {
        Part part = {pushed(terms, i)->term, pushed(terms, i)->factor < 0 ? -1 : 1};
        Interval range = total_range(TERM_SUM, term_total(terms, &part, 1), 0);
        term_push(terms, scaled_at_least(terms, part, any ? range.low + 1 : range.high), 1);
    }
    return term_finish(terms, any ? TERM_OR : TERM_AND, end, 0);
}

static Term finish_at_least(TermStore *terms, size_t begin, int64_t threshold) {
    threshold = range_clamp((Int128)threshold - collect(terms, begin));
    size_t size = terms->stack.count - begin;
    Part *parts = pushed(terms, begin);
    int64_t divisor = 0;
    bool linear = true;
    for (size_t i = 0; i < size; i++) {
        divisor = common_divisor(divisor, parts[i].factor);
        linear &= term_node(terms, parts[i].term)->is_linear;
    }
    if (divisor > 1) {
        for (size_t i = 0; i < size; i++)
            parts[i].factor /= divisor;
        threshold = -floor_divide(-threshold, divisor);
    }
    Total total = term_total(terms, parts, size);
    if (total.low >= threshold || total.high < threshold)
        return settle(terms, begin, total.low >= threshold);
    if (size == 1 && op_is_test(term_node(terms, parts->term)->op))
        return settle(terms, begin, parts->factor > 0 ? parts->term : term_not(terms, parts->term));
    if (!linear && terms->splits < MAX_SPLITS) {
        terms->splits++;
        Term split = size == 1 ? split_function(terms, *parts, threshold)
                               : split_total(terms, begin, total, threshold);
        terms->splits--;
        if (split != NO_TERM)
            return settle(terms, begin, split);
    }
    return term_store(terms, TERM_AT_LEAST, begin, threshold);
}

static void drop_repeats(TermStore *terms, size_t begin) {
    term_sort_parts(terms, begin);
    size_t kept = begin;
    for (size_t i = begin; i < terms->stack.count; i++)
        if (kept == begin || pushed(terms, kept - 1)->term != pushed(terms, i)->term)
            *pushed(terms, kept++) = *pushed(terms, i);
    terms->stack.count = kept;
}

static bool are_opposites(const TermNode *a, const TermNode *b) {
    if (a->op != TERM_AT_LEAST || b->op != TERM_AT_LEAST || a->size != b->size || a->value + b->value != 1)
        return false;
    for (uint32_t i = 0; i < a->size; i++)
        if (a->parts[i].term != b->parts[i].term || a->parts[i].factor != -b->parts[i].factor)
            return false;
    return true;
}

// Only a short list is searched, as that is where a written rule meets its opposite.
static bool has_opposites(const TermStore *terms, const Part *parts, size_t size) {
    for (size_t i = 0; i < size && size <= LONGEST_SEARCHED; i++)
        for (size_t j = 0; j < i; j++)
            if (are_opposites(term_node(terms, parts[i].term), term_node(terms, parts[j].term)))
                return true;
    return false;
}

static Term finish_junction(TermStore *terms, TermOp op, size_t begin) {
    Term neutral = op == TERM_AND ? TERM_TRUE : TERM_FALSE;
    size_t end = terms->stack.count;
    for (size_t i = begin; i < end; i++) {
        Term term = pushed(terms, i)->term;
        const TermNode *node = term_node(terms, term);
        if (term == !neutral)
            return settle(terms, begin, term);
        if (node->op == op)
            for (uint32_t j = 0; j < node->size; j++)
                term_push(terms, node->parts[j].term, 1);
        else if (term != neutral)
            term_push(terms, term, 1);
    }
    drop(terms, begin, end);
    drop_repeats(terms, begin);
    size_t size = terms->stack.count - begin;
    if (size <= 1)
        return settle(terms, begin, size ? pushed(terms, begin)->term : neutral);
    if (has_opposites(terms, pushed(terms, begin), size))
        return settle(terms, begin, !neutral);
    return term_store(terms, op, begin, op == TERM_AND ? (int64_t)size : 1);
}

static bool is_zero_or_one(const TermStore *terms, Term term) {
    return term_node(terms, term)->range.low == 0 && term_node(terms, term)->range.high == 1;
}

static Term simpler_product(TermStore *terms, Term a, Term b) {
    if (term_is_constant(terms, a))
        return term_linear(terms, term_node(terms, a)->value, b, 0);
    if (!is_zero_or_one(terms, a) || term_is_constant(terms, b))
        return NO_TERM;
    return term_if(terms, term_at_least(terms, a, 1), b, TERM_FALSE);
}

static Term simpler_if(TermStore *terms, Term test, Term then, Term otherwise) {
    if (test <= TERM_TRUE || then == otherwise)
        return test == TERM_FALSE ? otherwise : then;
    Term difference = term_add(terms, then, -1, otherwise);
    if (term_is_constant(terms, difference))
        return term_add(terms, otherwise, term_node(terms, difference)->value, test);
    if (otherwise == TERM_FALSE && is_zero_or_one(terms, then))
        return term_pair(terms, TERM_AND, test, term_at_least(terms, then, 1));
    return NO_TERM;
}

// Also drops the operands of a maximum that can never be the greatest.
static Term simpler_max(TermStore *terms, size_t begin) {
    drop_repeats(terms, begin);
    int64_t floor = INT64_MIN;
    for (size_t i = begin; i < terms->stack.count; i++)
        floor = greatest(floor, term_node(terms, pushed(terms, i)->term)->range.low);
    size_t kept = begin;
    bool floor_is_kept = false;
    for (size_t i = begin; i < terms->stack.count; i++) {
        Interval range = term_node(terms, pushed(terms, i)->term)->range;
        if (range.high > floor) {
            floor_is_kept |= range.low == floor;
            *pushed(terms, kept++) = *pushed(terms, i);
        }
    }
    terms->stack.count = kept;
    if (!floor_is_kept)
        term_push(terms, term_constant(terms, floor), 1);
    return terms->stack.count == begin + 1 ? pushed(terms, begin)->term : NO_TERM;
}

// Parts of a dividend that are multiples of the divisor leave the remainder as it is.
static Term without_multiples(TermStore *terms, Term dividend, Term divisor) {
    TermNode sum = *term_node(terms, dividend);
    size_t begin = term_begin(terms);
    for (uint32_t i = 0; sum.op == TERM_SUM && i < sum.size; i++)
        if (sum.parts[i].factor % term_node(terms, divisor)->value != 0)
            term_push(terms, sum.parts[i].term, sum.parts[i].factor);
    if (sum.op != TERM_SUM || terms->stack.count - begin == sum.size)
        return settle(terms, begin, NO_TERM);
    return term_pair(terms, TERM_MODULO, term_finish(terms, TERM_SUM, begin, sum.value), divisor);
}

static Term simpler_function(TermStore *terms, TermOp op, size_t begin) {
    const Part *parts = pushed(terms, begin);
    Term a = parts[0].term, b = terms->stack.count > begin + 1 ? parts[1].term : NO_TERM;
    switch (op) {
    case TERM_MAX:
        return simpler_max(terms, begin);
    case TERM_PRODUCT: {
        Term product = simpler_product(terms, a, b);
        return product != NO_TERM ? product : simpler_product(terms, b, a);
    }
    case TERM_DIVIDE:
    case TERM_MODULO: {
        // Stored divisors are positive: a // -d is -a // d, and a % -d is -(-a % d).
        int64_t divisor = term_node(terms, b)->value;
        assert(term_is_constant(terms, b) && divisor != 0);
        if (divisor > 0)
            return op == TERM_MODULO ? without_multiples(terms, a, b) : NO_TERM;
        Term mirrored = term_pair(terms, op, term_linear(terms, -1, a, 0), term_constant(terms, -divisor));
        return term_linear(terms, op == TERM_DIVIDE ? 1 : -1, mirrored, 0);
    }
    case TERM_ABS:
        return term_node(terms, a)->range.low >= 0 ? a : NO_TERM;
    default:
        return simpler_if(terms, a, b, parts[2].term);
    }
}

static Term finish_function(TermStore *terms, TermOp op, size_t begin) {
    Term simpler = simpler_function(terms, op, begin);
    if (simpler != NO_TERM)
        return settle(terms, begin, simpler);
    if (op_is_unordered(op))
        term_sort_parts(terms, begin);
    size_t size = terms->stack.count - begin;
    Interval *operands = NEW(terms->arena, Interval, size);
    if (!operands || budget_stopped(terms->arena->budget))
        return settle(terms, begin, TERM_FALSE);
    for (size_t i = 0; i < size; i++)
        operands[i] = term_node(terms, pushed(terms, begin + i)->term)->range;
    Interval range = function_range(op, operands, size, 0);
    if (range.low == range.high)
        return settle(terms, begin, term_constant(terms, range.low));
    int64_t nearest_to_zero = greatest(range.low, least(0, range.high));
    Term shifted = term_store(terms, op, begin, -nearest_to_zero);
    if (shifted != TERM_FALSE)
        term_node(terms, shifted)->range =
            (Interval){range.low - nearest_to_zero, range.high - nearest_to_zero};
    return term_linear(terms, 1, shifted, nearest_to_zero);
}

Term term_finish(TermStore *terms, TermOp op, size_t begin, int64_t value) {
    if (budget_spent(terms->arena->budget))
        return settle(terms, begin, TERM_FALSE);
    if (op_is_function(op))
        return term_linear(terms, 1, finish_function(terms, op, begin), value);
    if (op == TERM_SUM)
        return finish_sum(terms, begin, value);
    return op == TERM_AT_LEAST ? finish_at_least(terms, begin, value) : finish_junction(terms, op, begin);
}

Term term_not(TermStore *terms, Term test) {
    TermNode node = *term_node(terms, test);
    if (test <= TERM_TRUE || node.negation != NO_TERM)
        return test <= TERM_TRUE ? !test : node.negation;
    assert(op_is_test(node.op));
    size_t begin = term_begin(terms);
    Term negation;
    if (node.op == TERM_AT_LEAST) {
        for (uint32_t i = 0; i < node.size; i++)
            term_push(terms, node.parts[i].term, -node.parts[i].factor);
        negation = term_store(terms, TERM_AT_LEAST, begin, 1 - node.value);
    } else {
        for (uint32_t i = 0; i < node.size; i++)
            term_push(terms, term_not(terms, node.parts[i].term), 1);
        negation = term_finish(terms, node.op == TERM_AND ? TERM_OR : TERM_AND, begin, 0);
    }
    return term_node(terms, test)->negation = negation;
}

Term term_constant(TermStore *terms, int64_t value) {
    return value == 0 || value == 1 ? (Term)value : term_store(terms, TERM_SUM, term_begin(terms), value);
}

Term term_linear(TermStore *terms, int64_t factor, Term term, int64_t constant) {
    if (factor == 1 && constant == 0)
        return term;
    size_t begin = term_begin(terms);
    term_push(terms, term, factor);
    return term_finish(terms, TERM_SUM, begin, constant);
}

Term term_add(TermStore *terms, Term a, int64_t factor, Term b) {
    size_t begin = term_begin(terms);
    term_push(terms, a, 1);
    term_push(terms, b, factor);
    return term_finish(terms, TERM_SUM, begin, 0);
}

Term term_pair(TermStore *terms, TermOp op, Term a, Term b) {
    size_t begin = term_begin(terms);
    term_push(terms, a, 1);
    term_push(terms, b, 1);
    return term_finish(terms, op, begin, 0);
}

Term term_if(TermStore *terms, Term test, Term then, Term otherwise) {
    size_t begin = term_begin(terms);
    term_push(terms, test, 1);
    term_push(terms, then, 1);
    term_push(terms, otherwise, 1);
    return term_finish(terms, TERM_IF, begin, 0);
}

Term term_at_least(TermStore *terms, Term term, int64_t threshold) {
    return scaled_at_least(terms, (Part){term, 1}, threshold);
}

Term term_at_most(TermStore *terms, Term term, int64_t threshold) {
    return scaled_at_least(terms, (Part){term, -1}, -threshold);
}

Term term_equals(TermStore *terms, Term term, int64_t value) {
    Term not_below = term_at_least(terms, term, value);
    return term_pair(terms, TERM_AND, not_below, term_at_most(terms, term, value));
}
