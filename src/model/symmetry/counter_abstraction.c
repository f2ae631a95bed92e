// Swapping the first two units and rotating them all generate every permutation, so two comparisons
// prove a term symmetric.
//
// In a symmetric term, the operands of a sum or junction fall into orbits, such as "wife i is
// unguarded" for each i. One member speaks for its orbit: the few units that it singles out are
// *pinned* to each pattern in turn, which leaves it symmetric in the other units, and the result is
// weighed by the number of ways to find such units.
#include "model/symmetry/counter_abstraction.h"

enum { MAX_PINS = 3, MAX_PINNINGS = 4096, SWAP = 0, ROTATE = 1 };

typedef struct {
    Laws *laws;
    Terms *terms;
    Arena scratch;
    const Kind *kind;
    size_t term_count;
    uint32_t *seats; // of a variable of this kind: 1 + unit * width + position. Else 1 if it reads any.
    Term *images[MAX_PINS + 1][2]; // under each generator for the units past so many pins, plus 2
    uint32_t pins[MAX_PINS], pin_count;
    uint32_t pinning, pinnings; // names the current pins, for `lifted`
    struct Lifted {
        uint32_t pinning;
        Term term;
    } * lifted;
    bool failed;
} Lifter;

static uint32_t unit_width(const Kind *kind) {
    return kind->actor_width + kind->counter_width;
}

static Term unit_variable(const Lifter *l, size_t unit, uint32_t position) {
    const Kind *kind = l->kind;
    if (position < kind->actor_width)
        return l->laws->actors[kind->actors[unit * kind->actor_width + position]];
    return l->laws->counters[kind->counters[unit * kind->counter_width + position - kind->actor_width]];
}

static size_t moved_unit(const Lifter *l, size_t unit, uint32_t pinned, int generator) {
    size_t last = generator == SWAP ? pinned + 1 : (size_t)l->kind->size - 1;
    if (unit < pinned || unit > last || last >= (size_t)l->kind->size)
        return unit;
    return unit == last ? pinned : unit + 1;
}

// NO_TERM if the image was never built, and so is no part of any law.
static Term image(Lifter *l, Term term, uint32_t pinned, int generator) {
    if (!l->seats[term])
        return term;
    Term **images = &l->images[pinned][generator];
    if (!*images && !(*images = NEW(&l->scratch, Term, l->term_count)))
        return NO_TERM;
    Term *known = *images + term;
    if (*known || budget_spent(l->scratch.budget))
        return *known ? *known - 2 : NO_TERM;
    Node node = *term_node(l->terms, term);
    Term result = NO_TERM;
    if (node.op == TERM_VARIABLE) {
        uint32_t seat = l->seats[term] - 1, width = unit_width(l->kind);
        result = unit_variable(l, moved_unit(l, seat / width, pinned, generator), seat % width);
    } else {
        size_t begin = term_begin(l->terms);
        uint32_t i = 0;
        for (Term part; i < node.size && (part = image(l, node.parts[i].term, pinned, generator)) != NO_TERM;
             i++)
            term_push(l->terms, part, node.parts[i].factor);
        if (i == node.size)
            result = term_find(l->terms, node.op, begin, node.value);
        l->terms->stack.count = begin;
    }
    result = result < l->term_count ? result : NO_TERM;
    *known = result + 2;
    return result;
}

static bool is_symmetric(Lifter *l, Term term, uint32_t pinned) {
    return image(l, term, pinned, SWAP) == term && image(l, term, pinned, ROTATE) == term;
}

static int64_t pattern_value(const Lifter *l, uint32_t pattern, uint32_t position) {
    const Kind *kind = l->kind;
    if (position < kind->actor_width)
        return pattern >> position & 1;
    return kind_counter_value(kind, l->laws->puzzle, pattern >> kind->actor_width,
                              position - kind->actor_width);
}

static Term unpinned_with(Lifter *l, uint32_t pattern) {
    int64_t pinned = 0;
    for (uint32_t i = 0; i < l->pin_count; i++)
        pinned += l->pins[i] == pattern;
    return term_linear(l->terms, 1, l->kind->patterns[pattern], -pinned);
}

// A symmetric term names an unpinned unit directly only when it is the last one.
static Term lift_variable(Lifter *l, Term variable) {
    uint32_t seat = l->seats[variable] - 1, width = unit_width(l->kind);
    if (seat / width < l->pin_count)
        return term_constant(l->terms, pattern_value(l, l->pins[seat / width], seat % width));
    size_t begin = term_begin(l->terms);
    for (uint32_t pattern = 0; pattern < kind_pattern_count(l->kind); pattern++)
        term_push(l->terms, unpinned_with(l, pattern), pattern_value(l, pattern, seat % width));
    return term_finish(l->terms, TERM_SUM, begin, 0);
}

static Term lift(Lifter *l, Term term);

static Term lift_pinning(Lifter *l, TermOp op, Term member, uint32_t pins);

static Term lift_with_pin(Lifter *l, uint32_t pattern, TermOp op, Term member, uint32_t more_pins) {
    uint32_t outer = l->pinning;
    l->pins[l->pin_count++] = pattern;
    l->pinning = ++l->pinnings;
    l->failed |= budget_stopped(l->scratch.budget);
    Term lifted = lift_pinning(l, op, member, more_pins);
    l->pin_count--;
    l->pinning = outer;
    return lifted;
}

// Joins by `op` the values of `member` over every ordered choice of `pins` more units.
static Term lift_pinning(Lifter *l, TermOp op, Term member, uint32_t pins) {
    if (pins == 0)
        return lift(l, member);
    Terms *terms = l->terms;
    size_t begin = term_begin(terms);
    for (uint32_t pattern = 0; pattern < kind_pattern_count(l->kind); pattern++) {
        Term ways = unpinned_with(l, pattern), any = term_at_least(terms, ways, 1);
        Term lifted = lift_with_pin(l, pattern, op, member, pins - 1);
        if (op == TERM_SUM)
            lifted = term_pair(terms, TERM_PRODUCT, ways, lifted);
        else if (op == TERM_MAX)
            lifted = term_if(terms, any, lifted, term_constant(terms, term_node(terms, member)->range.low));
        else if (op == TERM_OR)
            lifted = term_pair(terms, TERM_AND, any, lifted);
        else
            lifted = term_pair(terms, TERM_OR, term_not(terms, any), lifted);
        term_push(terms, lifted, 1);
    }
    return term_finish(terms, op, begin, 0);
}

// The loader has bounded a sum with each member once, but not one that repeats them.
static bool sum_is_in_range(const Lifter *l, Term member, int64_t copies) {
    Total total = term_total(l->terms, &(Part){member, copies}, 1);
    return total.low > -RANGE_LIMIT && total.high < RANGE_LIMIT;
}

static Term lift_orbit(Lifter *l, TermOp op, const Term *orbit, size_t size) {
    int64_t choices = 1, pinnings = 1;
    for (uint32_t pins = 1; l->pin_count + pins <= MAX_PINS; pins++) {
        choices *= l->kind->size - l->pin_count - pins + 1;
        if ((pinnings *= kind_pattern_count(l->kind)) > MAX_PINNINGS)
            break;
        for (size_t i = 0; choices >= (int64_t)size && i < size; i++) {
            if (!is_symmetric(l, orbit[i], l->pin_count + pins))
                continue;
            int64_t repeats = choices / (int64_t)size; // of each member among the ordered choices
            l->failed |= op == TERM_SUM && repeats > 1 && !sum_is_in_range(l, orbit[i], choices);
            Term lifted = lift_pinning(l, op, orbit[i], pins);
            if (op != TERM_SUM || repeats == 1)
                return lifted;
            return term_pair(l->terms, TERM_DIVIDE, lifted, term_constant(l->terms, repeats));
        }
    }
    l->failed = true;
    return TERM_FALSE;
}

// Appends one operand of a symmetric node and its images to `members`, noting each as met.
static size_t gather_orbit(Lifter *l, Term first, Term *members) {
    size_t size = 0;
    members[size++] = first;
    term_set_note(l->terms, first, true);
    for (size_t i = 0; i < size; i++) {
        for (int generator = SWAP; generator <= ROTATE; generator++) {
            Term next = image(l, members[i], l->pin_count, generator);
            if (next != NO_TERM && !term_has_note(l->terms, next)) {
                term_set_note(l->terms, next, true);
                members[size++] = next;
            }
        }
    }
    return size;
}

// All orbits are gathered before any is lifted, as lifting wipes the notes.
static void push_lifted_orbits(Lifter *l, const Node *node) {
    Term *members = NEW(&l->scratch, Term, 2 * (size_t)node->size);
    if ((l->failed |= !members))
        return;
    uint32_t *sizes = members + node->size; // of the orbit that each operand opens
    terms_start_pass(l->terms);
    for (uint32_t i = 0, gathered = 0; i < node->size; gathered += sizes[i++])
        if (!term_has_note(l->terms, node->parts[i].term))
            sizes[i] = (uint32_t)gather_orbit(l, node->parts[i].term, members + gathered);
    for (uint32_t i = 0; i < node->size && !l->failed; members += sizes[i++]) {
        if (sizes[i] == 0 || (l->failed |= budget_stopped(l->scratch.budget)))
            continue;
        TermOp op = node->op == TERM_AT_LEAST ? TERM_SUM : node->op;
        Term lifted = sizes[i] == 1 ? lift(l, *members) : lift_orbit(l, op, members, sizes[i]);
        term_push(l->terms, lifted, node->parts[i].factor);
    }
}

static void push_lifted_operands(Lifter *l, const Node *node) {
    for (uint32_t i = 0; i < node->size; i++) {
        l->failed |= !is_symmetric(l, node->parts[i].term, l->pin_count);
        term_push(l->terms, lift(l, node->parts[i].term), 1);
    }
}

// `term` is symmetric in the unpinned units.
static Term lift(Lifter *l, Term term) {
    if (!l->seats[term] || l->failed)
        return term;
    if (l->lifted[term].pinning == l->pinning)
        return l->lifted[term].term;
    Node node = *term_node(l->terms, term);
    Term lifted = term;
    if (node.op == TERM_VARIABLE) {
        lifted = lift_variable(l, term);
    } else {
        size_t begin = term_begin(l->terms);
        (node.op <= TERM_MAX ? push_lifted_orbits : push_lifted_operands)(l, &node);
        if (!l->failed)
            lifted = term_finish(l->terms, node.op, begin, node.value);
        l->terms->stack.count = begin;
    }
    l->lifted[term] = (struct Lifted){l->pinning, lifted};
    return lifted;
}

static bool find_seats(Lifter *l) {
    l->seats = NEW(&l->scratch, uint32_t, l->term_count);
    l->lifted = NEW(&l->scratch, struct Lifted, l->term_count);
    if (!l->seats || !l->lifted)
        return false;
    uint32_t width = unit_width(l->kind);
    for (uint32_t seat = 0; seat < l->kind->size * width; seat++)
        l->seats[unit_variable(l, seat / width, seat % width)] = seat + 1;
    for (Term term = 0; term < l->term_count; term++) {
        const Node *node = term_node(l->terms, term);
        for (uint32_t i = 0; i < node->size && !l->seats[term]; i++)
            l->seats[term] = l->seats[node->parts[i].term] != 0;
    }
    return true;
}

// Each unit's counters must follow the same rule, in that unit's own terms.
static bool counters_are_alike(Lifter *l) {
    const Kind *kind = l->kind;
    const Term *nexts = l->laws->nexts;
    for (size_t unit = 0; unit < (size_t)kind->size; unit++) {
        for (int generator = SWAP; generator <= ROTATE; generator++) {
            const uint32_t *own = kind->counters + unit * kind->counter_width;
            const uint32_t *moved = kind->counters + moved_unit(l, unit, 0, generator) * kind->counter_width;
            for (uint32_t i = 0; i < kind->counter_width; i++)
                if (image(l, nexts[own[i]], 0, generator) != nexts[moved[i]])
                    return false;
        }
    }
    return true;
}

typedef VECTOR(Term *) Roots;

static bool add_roots(Lifter *l, Roots *roots, Term *terms, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!is_symmetric(l, terms[i], 0) || !PUSH(&l->scratch, roots, &terms[i]))
            return false;
    return true;
}

// Gathers every term that has to be symmetric; false if one is not.
static bool prove(Lifter *l, const Kinds *earlier, Roots *roots) {
    Laws *laws = l->laws;
    bool symmetric = add_roots(l, roots, laws->laws, laws->law_count) && counters_are_alike(l);
    for (uint32_t i = 0; symmetric && i < laws->puzzle->counter_count; i++)
        symmetric = l->seats[laws->counters[i]] || add_roots(l, roots, &laws->nexts[i], 1);
    for (size_t i = 0; symmetric && i < earlier->count; i++) {
        const Kind *kind = &earlier->items[i];
        symmetric = add_roots(l, roots, kind->nexts, kind_pattern_count(kind) * kind->counter_width);
    }
    return symmetric;
}

static bool rewrite(Lifter *l, Kind *kind, const Roots *roots) {
    uint32_t pattern_count = kind_pattern_count(kind);
    kind->patterns = NEW(l->terms->arena, Term, pattern_count);
    kind->nexts = NEW(l->terms->arena, Term, pattern_count * kind->counter_width);
    Term *lifted = NEW(&l->scratch, Term, roots->count);
    if (!kind->patterns || !kind->nexts || !lifted)
        return false;
    for (uint32_t i = 0; i < pattern_count; i++)
        kind->patterns[i] =
            term_variable(l->terms, kind->size, USES_PARTY | (kind->counter_width ? USES_COUNTER : 0));
    for (uint32_t i = 0; i < pattern_count * kind->counter_width; i++)
        kind->nexts[i] = lift_with_pin(l, i / kind->counter_width, TERM_SUM,
                                       l->laws->nexts[kind->counters[i % kind->counter_width]], 0);
    for (size_t i = 0; i < roots->count; i++)
        lifted[i] = lift(l, *roots->items[i]);
    if (l->failed || budget_stopped(l->scratch.budget))
        return false;
    for (size_t i = 0; i < roots->count; i++)
        *roots->items[i] = lifted[i];
    for (size_t i = 0; i < (size_t)kind->size * kind->counter_width; i++)
        l->laws->nexts[kind->counters[i]] = TERM_FALSE;
    return true;
}

bool lift_kind(Laws *laws, Kind *kind, const Kinds *earlier) {
    Terms *terms = laws->terms;
    Lifter l = {.laws = laws,
                .terms = terms,
                .scratch = arena_new(terms->arena->budget),
                .kind = kind,
                .term_count = terms->nodes.count,
                .pinning = 1,
                .pinnings = 1};
    Roots roots = {0};
    bool lifted = find_seats(&l) && prove(&l, earlier, &roots) && rewrite(&l, kind, &roots);
    arena_free(&l.scratch);
    return lifted;
}
