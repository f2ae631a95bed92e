// The store of terms, which keeps each one once.
#include "model/terms/term.h"

#include <stdlib.h>

enum { FIRST_NODE_COUNT = 64, SHORT_SORT = 24 };

bool terms_init(TermStore *terms, Arena *arena) {
    *terms = (TermStore){.arena = arena, .pass = 1};
    if (!RESERVE(arena, &terms->nodes, FIRST_NODE_COUNT) || !RESERVE(arena, &terms->stack, SHORT_SORT))
        return false;
    term_store(terms, TERM_SUM, 0, 0);
    return term_store(terms, TERM_SUM, 0, 1) == TERM_TRUE;
}

static int compare_parts(const void *a, const void *b) {
    Term left = ((const Part *)a)->term, right = ((const Part *)b)->term;
    return (left > right) - (left < right);
}

// Parts mostly arrive nearly in order, where insertion is quickest; it hands over when they do not.
void term_sort_parts(TermStore *terms, size_t begin) {
    Part *parts = terms->stack.items + begin;
    size_t size = terms->stack.count - begin, shifts = 0;
    for (size_t i = 1; i < size; i++) {
        Part part = parts[i];
        size_t at = i;
        for (; at > 0 && parts[at - 1].term > part.term; at--)
            parts[at] = parts[at - 1];
        parts[at] = part;
        if ((shifts += i - at) > SHORT_SORT * size) {
            qsort(parts, size, sizeof *parts, compare_parts);
            return;
        }
    }
}

Total term_total(const TermStore *terms, const Part *parts, size_t size) {
    Total total = {0};
    for (size_t i = 0; i < size; i++)
        total_add(&total, term_node(terms, parts[i].term)->range, parts[i].factor);
    return total;
}

typedef struct {
    const TermStore *terms;
    TermNode node;
    uint64_t hash;
} SoughtTerm;

// Pops the pushed parts, which stay readable until the next push.
static SoughtTerm take_pushed(TermStore *terms, TermOp op, size_t begin, int64_t value) {
    TermNode node = {.op = op, .value = value, .negation = NO_TERM, .parts = terms->stack.items + begin};
    node.size = (uint32_t)(terms->stack.count - begin);
    terms->stack.count = begin;
    uint64_t hash = hash_mix((uint64_t)op << 56, (uint64_t)value);
    for (uint32_t i = 0; i < node.size; i++)
        hash = hash_mix(hash + node.parts[i].term, (uint64_t)node.parts[i].factor << 32);
    return (SoughtTerm){terms, node, hash};
}

static bool is_term(const void *context, uint32_t term) {
    const SoughtTerm *sought = context;
    const TermNode *a = &sought->node, *b = term_node(sought->terms, term);
    if (a->op != b->op || a->value != b->value || a->size != b->size)
        return false;
    for (uint32_t i = 0; i < a->size; i++)
        if (a->parts[i].term != b->parts[i].term || a->parts[i].factor != b->parts[i].factor)
            return false;
    return true;
}

Term term_find(TermStore *terms, TermOp op, size_t begin, int64_t value) {
    if (op_is_unordered(op))
        term_sort_parts(terms, begin);
    SoughtTerm sought = take_pushed(terms, op, begin, value);
    return hash_index_find(&terms->index, sought.hash, is_term, &sought);
}

static Term append(TermStore *terms, const TermNode *node) {
    return PUSH(terms->arena, &terms->nodes, *node) ? (Term)terms->nodes.count - 1 : TERM_FALSE;
}

// A function's range is left for its builder to fill in.
Term term_store(TermStore *terms, TermOp op, size_t begin, int64_t value) {
    SoughtTerm sought = take_pushed(terms, op, begin, value);
    if (!hash_index_make_room(terms->arena, &terms->index))
        return TERM_FALSE;
    uint64_t *entry = hash_index_entry(&terms->index, sought.hash, is_term, &sought);
    if (*entry)
        return hash_entry_item(entry);
    TermNode node = sought.node;
    node.parts = arena_copy(terms->arena, node.parts, node.size, sizeof(Part));
    if (!node.parts)
        return TERM_FALSE;
    node.is_linear = op == TERM_SUM;
    for (uint32_t i = 0; i < node.size; i++) {
        slow_assert(node.parts[i].term < terms->nodes.count);
        slow_assert((op != TERM_AND && op != TERM_OR) ||
                    op_is_test(term_node(terms, node.parts[i].term)->op));
        node.uses |= term_node(terms, node.parts[i].term)->uses;
        node.is_linear &= term_node(terms, node.parts[i].term)->is_linear;
    }
    node.range = total_range(op, term_total(terms, node.parts, node.size), value);
    size_t count = terms->nodes.count;
    Term term = append(terms, &node);
    if (terms->nodes.count > count)
        hash_index_fill(&terms->index, entry, sought.hash, term);
    return term;
}

Term term_variable(TermStore *terms, int64_t high, uint8_t uses) {
    TermNode node = {
        .op = TERM_VARIABLE, .uses = uses, .is_linear = true, .range = {0, high}, .negation = NO_TERM};
    return append(terms, &node);
}

Term term_substitute(TermStore *terms, Term term) {
    TermNode node = *term_node(terms, term);
    if (term_has_note(terms, term))
        return node.note;
    if (node.size == 0 || budget_stopped(terms->arena->budget))
        return term;
    size_t begin = term_begin(terms);
    for (uint32_t i = 0; i < node.size; i++)
        term_push(terms, term_substitute(terms, node.parts[i].term), node.parts[i].factor);
    return term_set_note(terms, term, term_finish(terms, node.op, begin, node.value));
}
