// A sum is first rewritten to have positive weights. A short one then becomes plain clauses; one of small
// weights, such as the seats in a boat, a totalizer, which counts in unary and propagates well; and any
// other a tree of binary adders, which stays small.
#include "search/sat/comparison.h"

#include "model/terms/operations.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_UNARY = 32, LONGEST_SPELT_OUT = 4, MOST_AVERAGE_WEIGHT = 4 };

typedef VECTOR(Literal) Literals;

void form_add(Circuit *circuit, Arena *arena, LinearForm *sum, int64_t factor, const LinearForm *more,
              Literal gate) {
    double size = fabs((double)more->constant);
    for (size_t i = 0; i < more->parts.count; i++)
        size += fabs((double)more->parts.items[i].weight);
    circuit->is_too_large |= size * fabs((double)factor) + fabs((double)sum->constant) > (double)RANGE_LIMIT;
    circuit->work += more->parts.count;
    if (circuit_has_failed(circuit))
        return;
    if (gate == LITERAL_TRUE)
        sum->constant += factor * more->constant;
    else
        (void)PUSH(arena, &sum->parts, (WeightedLiteral){gate, factor * more->constant});
    for (const WeightedLiteral *part = more->parts.items; part && part < END_OF(more->parts); part++)
        (void)PUSH(arena, &sum->parts,
                   (WeightedLiteral){circuit_and(circuit, gate, part->literal), factor * part->weight});
}

LinearForm form_variable(Circuit *circuit, Arena *arena, int64_t max) {
    LinearForm form = {0};
    for (int64_t weight = 1, left = max; left > 0;
         left -= weight, weight = max > MOST_UNARY ? least(2 * weight, left) : 1) {
        Literal literal = circuit_variable(circuit);
        if (max <= MOST_UNARY && form.parts.count > 0)
            CLAUSE(circuit, -literal, form.parts.items[form.parts.count - 1].literal);
        (void)PUSH(arena, &form.parts, (WeightedLiteral){literal, weight});
    }
    return form;
}

// Weights are positive, each variable comes once, and the sum must reach `needed`.
typedef struct {
    Circuit *circuit;
    Arena *scratch;
    Literal condition;
    WeightedLiteral *parts;
    size_t count;
    Int128 needed, total;
} Comparison;

static int compare_variables(const void *a, const void *b) {
    return abs(((const WeightedLiteral *)a)->literal) - abs(((const WeightedLiteral *)b)->literal);
}

static void normalise(Comparison *c) {
    size_t kept = 0;
    qsort(c->parts, c->count, sizeof *c->parts, compare_variables);
    for (size_t i = 0; i < c->count;) {
        Literal variable = abs(c->parts[i].literal);
        Int128 weight = 0;
        for (; i < c->count && abs(c->parts[i].literal) == variable; i++) {
            weight += c->parts[i].literal > 0 ? c->parts[i].weight : -c->parts[i].weight;
            c->needed -= c->parts[i].literal > 0 ? 0 : c->parts[i].weight;
        }
        c->needed -= variable == LITERAL_TRUE || weight < 0 ? weight : 0;
        c->circuit->is_too_large |= weight != range_clamp(weight);
        if (variable != LITERAL_TRUE && weight != 0)
            c->parts[kept++] =
                (WeightedLiteral){weight < 0 ? -variable : variable, llabs(range_clamp(weight))};
    }
    c->count = kept;
    for (size_t i = 0; i < kept; i++)
        c->total += c->parts[i].weight = least(c->parts[i].weight, range_clamp(c->needed));
}

// A clause for each least set of literals that the sum cannot do without.
static void spell_out(const Comparison *c) {
    for (unsigned set = 0; set < 1U << c->count; set++) {
        Literal clause[LONGEST_SPELT_OUT + 1] = {-c->condition};
        size_t size = 1;
        Int128 rest = c->total, lightest = c->total + c->needed;
        for (size_t i = 0; i < c->count; i++) {
            if (set >> i & 1) {
                clause[size++] = c->parts[i].literal;
                rest -= c->parts[i].weight;
                lightest = c->parts[i].weight < lightest ? c->parts[i].weight : lightest;
            }
        }
        if (rest < c->needed && rest + lightest >= c->needed)
            circuit_add(c->circuit, clause, size);
    }
}

// Output n - 1 stands for "at least n of the inputs", for n up to `most`. If `is_forced` it is true whenever
// they are, and otherwise only if they are.
static Literals totalize(const Comparison *c, const Literal *inputs, size_t count, size_t most,
                         bool is_forced) {
    Literals sum = {0};
    if (count == 1 || circuit_has_failed(c->circuit)) {
        (void)PUSH(c->scratch, &sum, *inputs);
        return sum;
    }
    Literals a = totalize(c, inputs, count / 2, most, is_forced);
    Literals b = totalize(c, inputs + count / 2, count - count / 2, most, is_forced);
    while (sum.count < most && sum.count < a.count + b.count)
        if (!PUSH(c->scratch, &sum, circuit_variable(c->circuit)))
            return sum;
    for (size_t i = 0; i <= a.count && !circuit_has_failed(c->circuit); i++) {
        for (size_t j = 0; j <= b.count && i + j <= sum.count; j++) {
            if (is_forced && i + j > 0)
                CLAUSE(c->circuit, i ? -a.items[i - 1] : LITERAL_FALSE, j ? -b.items[j - 1] : LITERAL_FALSE,
                       sum.items[i + j - 1]);
            if (!is_forced && i + j < sum.count)
                CLAUSE(c->circuit, i < a.count ? a.items[i] : LITERAL_FALSE,
                       j < b.count ? b.items[j] : LITERAL_FALSE, -sum.items[i + j]);
        }
    }
    return sum;
}

// Counts the true literals or the false ones, whichever needs fewer outputs.
static void count_in_unary(const Comparison *c) {
    size_t needed = (size_t)c->needed, too_many_false = (size_t)(c->total - c->needed + 1);
    bool counts_false = too_many_false <= needed + 1;
    Literals inputs = {0};
    for (size_t i = 0; i < c->count; i++)
        for (int64_t copy = 0; copy < c->parts[i].weight; copy++)
            if (!PUSH(c->scratch, &inputs, counts_false ? -c->parts[i].literal : c->parts[i].literal))
                return;
    Literals sum =
        totalize(c, inputs.items, inputs.count, counts_false ? too_many_false : needed, counts_false);
    if (!circuit_has_failed(c->circuit))
        CLAUSE(c->circuit, -c->condition,
               counts_false ? -sum.items[sum.count - 1] : sum.items[sum.count - 1]);
}

static void full_adder(Circuit *circuit, const Literal in[3], Literal sum, Literal carry) {
    for (unsigned set = 0; set < 8; set++)
        CLAUSE(circuit, set & 1 ? -in[0] : in[0], set & 2 ? -in[1] : in[1], set & 4 ? -in[2] : in[2],
               __builtin_parity(set) ? sum : -sum);
    for (int i = 0; i < 3; i++) {
        CLAUSE(circuit, -in[i], -in[(i + 1) % 3], carry);
        CLAUSE(circuit, in[i], in[(i + 1) % 3], -carry);
    }
}

// Works up from the lowest digit. `reaches` says whether the digits so far are at least those of `needed`.
static void count_in_binary(const Comparison *c) {
    Literals carries = {0};
    Literal reaches = LITERAL_TRUE;
    for (int digit = 0; c->total >> digit && !circuit_has_failed(c->circuit); digit++) {
        Literals column = carries;
        carries = (Literals){0};
        for (size_t i = 0; i < c->count; i++)
            if ((Int128)c->parts[i].weight >> digit & 1)
                (void)PUSH(c->scratch, &column, c->parts[i].literal);
        size_t next = 0;
        for (; next + 1 < column.count && !circuit_has_failed(c->circuit);
             next += next + 2 < column.count - 1 ? 3 : 2) {
            Literal in[3] = {column.items[next], column.items[next + 1],
                             next + 2 < column.count ? column.items[next + 2] : LITERAL_FALSE};
            Literal sum = circuit_variable(c->circuit), carry = circuit_variable(c->circuit);
            full_adder(c->circuit, in, sum, carry);
            (void)(PUSH(c->scratch, &column, sum) && PUSH(c->scratch, &carries, carry));
        }
        Literal bit = next < column.count ? column.items[next] : LITERAL_FALSE;
        reaches = c->needed >> digit & 1 ? circuit_and(c->circuit, bit, reaches)
                                         : -circuit_and(c->circuit, -bit, -reaches);
    }
    CLAUSE(c->circuit, -c->condition, reaches);
}

// Where each literal is enough alone.
static void require_any(const Comparison *c) {
    Literals clause = {0};
    for (size_t i = 0; i <= c->count; i++)
        if (!PUSH(c->scratch, &clause, i < c->count ? c->parts[i].literal : -c->condition))
            return;
    circuit_add(c->circuit, clause.items, clause.count);
}

void require_at_least(Circuit *circuit, Arena *scratch, Literal condition, const LinearForm *sum,
                      int64_t threshold) {
    Comparison c = {circuit,
                    scratch,
                    condition,
                    arena_copy(scratch, sum->parts.items, sum->parts.count, sizeof *c.parts),
                    sum->parts.count,
                    (Int128)threshold - sum->constant,
                    0};
    if (!c.parts || condition == LITERAL_FALSE)
        return;
    normalise(&c);
    if (c.needed <= 0 || circuit_has_failed(circuit))
        return;
    if (c.total < c.needed)
        CLAUSE(circuit, -condition);
    else if (c.total == c.needed * (Int128)c.count)
        require_any(&c);
    else if (c.count <= LONGEST_SPELT_OUT)
        spell_out(&c);
    else if (c.total <= (Int128)c.count * MOST_AVERAGE_WEIGHT)
        count_in_unary(&c);
    else
        count_in_binary(&c);
}
