// The terms form a network that keeps the range of each. Narrowing a variable updates only the
// terms above it, and stops wherever a range does not change.
#include "model/terms/enumerator.h"

#include "base/vectors.h"

#include <stdlib.h>

typedef struct CellUse {
    struct RangeCell *user, *used;
    int64_t factor;
    Interval *operand; // in a function's operands
    struct CellUse *next;
} CellUse;

typedef struct RangeCell {
    Total total;
    Interval range;
    TermOp op;
    uint32_t size;
    int64_t value;
    Interval *operands;
    CellUse *uses, *inputs;
    size_t use_count;
} RangeCell;

typedef struct {
    RangeCell *cell;
    size_t variable;
} Level;

// A variable whose range has been halved, to count each half apart.
typedef struct {
    RangeCell *variable;
    Interval whole;
    bool in_upper_half;
} Split;

struct Enumerator {
    Arena *arena;
    TermStore *terms;
    VECTOR(RangeCell *) cells; // by each term's note
    RangeCell *test, **watched;
    Level *levels;
    size_t watched_count;
    size_t level_count, depth; // levels before `depth` have their values
    int64_t *values, *bounds;
    size_t pivot_count;
    VECTOR(Split) splits;
    bool started;
    uint64_t work, work_limit;
};

INLINE Interval cell_range(const RangeCell *cell) {
    if (op_is_function(cell->op))
        return function_range(cell->op, cell->operands, cell->size, cell->value);
    return total_range(cell->op, cell->total, cell->value);
}

static void change_range(RangeCell *cell, Interval range);

INLINE void set_range(RangeCell *cell, Interval range) {
    if (cell->range.low != range.low || cell->range.high != range.high)
        change_range(cell, range);
}

static void change_range(RangeCell *cell, Interval range) {
    Interval change = {range.low - cell->range.low, range.high - cell->range.high};
    cell->range = range;
    for (const CellUse *use = cell->uses; use; use = use->next) {
        RangeCell *user = use->user;
        if (use->operand)
            *use->operand = range;
        else
            total_add(&user->total, change, use->factor);
        set_range(user, cell_range(user));
    }
}

static RangeCell *cell_of(Enumerator *s, Term term) {
    const TermNode *node = term_node(s->terms, term);
    if (term_has_note(s->terms, term) && node->note < s->cells.count)
        return s->cells.items[node->note];
    RangeCell *cell = NEW(s->arena, RangeCell, 1);
    CellUse *uses = NEW(s->arena, CellUse, node->size);
    Interval *operands = op_is_function(node->op) ? NEW(s->arena, Interval, node->size) : NULL;
    if (!cell || !uses || budget_spent(s->arena->budget))
        return NULL;
    *cell = (RangeCell){
        .op = node->op, .size = node->size, .value = node->value, .operands = operands, .inputs = uses};
    for (uint32_t i = 0; i < node->size; i++) {
        RangeCell *part = cell_of(s, node->parts[i].term);
        if (!part)
            return NULL;
        uses[i] = (CellUse){cell, part, node->parts[i].factor, operands ? &operands[i] : NULL, part->uses};
        part->uses = &uses[i];
        part->use_count++;
        if (operands)
            operands[i] = part->range;
        total_add(&cell->total, part->range, node->parts[i].factor);
    }
    cell->range = node->op == TERM_VARIABLE ? node->range : cell_range(cell);
    term_set_note(s->terms, term, (uint32_t)s->cells.count);
    return PUSH(s->arena, &s->cells, cell) ? cell : NULL;
}

// Sets the variable to its greatest value up to `high` that is not ruled out; else returns -1.
// Hopeless stretches are skipped in strides that double, so a count of a billion costs little.
static int64_t choose(Enumerator *s, RangeCell *variable, int64_t high) {
    for (int64_t stride = 1; high >= 0;) {
        if (++s->work > s->work_limit || budget_spent(s->arena->budget))
            break;
        int64_t low = greatest(0, high - stride + 1);
        set_range(variable, (Interval){low, high});
        if (s->test->range.high == 0) {
            high = low - 1;
            stride *= 2;
        } else if (low < high) {
            stride = (high - low + 1) / 2;
        } else {
            return high;
        }
    }
    return -1;
}

// How many terms hang on a variable, two steps up.
static size_t influence(const RangeCell *variable) {
    size_t count = 0;
    for (const CellUse *use = variable->uses; use; use = use->next)
        count += use->user->use_count;
    return count;
}

// A variable that far more terms hang on than on the others, such as the farmer, is decided first.
// The rest keep their order, since rules tend to tie neighbours together.
static void order_levels(Enumerator *s, RangeCell *const *variables) {
    size_t total = 0, placed = 0;
    for (size_t i = 0; i < s->level_count; i++)
        total += influence(variables[i]);
    for (int first = 1; first >= 0; first--) {
        s->pivot_count = placed;
        for (size_t i = 0; i < s->level_count; i++)
            if ((influence(variables[i]) * s->level_count > 2 * total) == first)
                s->levels[placed++] = (Level){variables[i], i};
    }
}

Enumerator *enumerator_new(Arena *arena, TermStore *terms, Term test, const Term *variables,
                           size_t variable_count, const Term *watched, size_t watched_count) {
    Enumerator *s = NEW(arena, Enumerator, 1);
    RangeCell **cells = NEW(arena, RangeCell *, variable_count + watched_count);
    Level *levels = NEW(arena, Level, variable_count);
    int64_t *values = NEW(arena, int64_t, 2 * variable_count);
    if (!s || !cells || !levels || !values)
        return NULL;
    *s = (Enumerator){.arena = arena,
                      .terms = terms,
                      .watched = cells + variable_count,
                      .watched_count = watched_count,
                      .levels = levels,
                      .level_count = variable_count,
                      .values = values,
                      .bounds = values + variable_count,
                      .work_limit = UINT64_MAX};
    terms_start_pass(terms);
    if (!(s->test = cell_of(s, test)))
        return NULL;
    for (size_t i = 0; i < variable_count + watched_count; i++)
        if (!(cells[i] = cell_of(s, i < variable_count ? variables[i] : watched[i - variable_count])))
            return NULL;
    order_levels(s, cells);
    for (size_t i = 0; i < variable_count; i++) {
        s->bounds[i] = greatest(0, choose(s, cells[i], cells[i]->range.high));
        set_range(cells[i], (Interval){0, s->bounds[i]});
    }
    return budget_stopped(arena->budget) ? NULL : s;
}

void enumerator_fix(Enumerator *s, size_t watched, int64_t value) {
    if (!budget_spent(s->arena->budget))
        set_range(s->watched[watched], (Interval){value, value});
}

static void reopen(Enumerator *s, const Level *level) {
    set_range(level->cell, (Interval){0, s->bounds[level->variable]});
}

void enumerator_restart(Enumerator *s) {
    while (s->depth > 0)
        reopen(s, &s->levels[--s->depth]);
    s->started = false;
}

const int64_t *enumerator_next(Enumerator *s) {
    bool retreating = s->started;
    s->started = true;
    if ((!retreating && s->test->range.high == 0) || budget_stopped(s->arena->budget))
        return NULL;
    while (retreating ? s->depth > 0 : s->depth < s->level_count) {
        s->depth -= retreating;
        const Level *level = &s->levels[s->depth];
        int64_t *value = &s->values[level->variable];
        *value = choose(s, level->cell, retreating ? *value - 1 : s->bounds[level->variable]);
        retreating = *value < 0;
        if (retreating)
            reopen(s, level);
        else
            s->depth++;
    }
    return retreating ? NULL : s->values;
}

// A variable that leaves the cell's value open: the one reached by going down to the operand that
// leaves most open each time.
static RangeCell *open_variable(RangeCell *cell) {
    while (cell->size > 0) {
        const CellUse *widest = cell->inputs;
        Int128 most = 0;
        for (const CellUse *use = cell->inputs; use < cell->inputs + cell->size; use++) {
            Int128 width = (Int128)(use->used->range.high - use->used->range.low) * llabs(use->factor);
            widest = width > most ? use : widest;
            most = width > most ? width : most;
        }
        cell = widest->used;
    }
    assert(cell->op == TERM_VARIABLE && cell->range.low < cell->range.high);
    return cell;
}

static unsigned long value_count(Interval range) {
    return (unsigned long)(range.high - range.low + 1);
}

static void resize_box(mpz_t volume, RangeCell *variable, Interval range) {
    mpz_divexact_ui(volume, volume, value_count(variable->range));
    mpz_mul_ui(volume, volume, value_count(range));
    set_range(variable, range);
}

static void enter_half(mpz_t volume, const Split *split) {
    int64_t middle = split->whole.low + (split->whole.high - split->whole.low) / 2;
    resize_box(volume, split->variable,
               split->in_upper_half ? (Interval){middle + 1, split->whole.high}
                                    : (Interval){split->whole.low, middle});
}

// The watched variables' ranges are a box. One that the test holds throughout counts by its volume, and
// one that the test cuts through is halved.
void enumerator_count_watched(Enumerator *s, mpz_t count) {
    mpz_t volume;
    mpz_init_set_ui(volume, 1);
    mpz_set_ui(count, 0);
    for (size_t i = 0; i < s->watched_count; i++)
        mpz_mul_ui(volume, volume, value_count(s->watched[i]->range));
    while (!budget_spent(s->arena->budget)) {
        if (s->test->range.low < s->test->range.high) {
            RangeCell *variable = open_variable(s->test);
            if (!PUSH(s->arena, &s->splits, (Split){variable, variable->range, false}))
                break;
        } else {
            if (s->test->range.low)
                mpz_add(count, count, volume);
            for (; s->splits.count > 0 && s->splits.items[s->splits.count - 1].in_upper_half;
                 s->splits.count--)
                resize_box(volume, s->splits.items[s->splits.count - 1].variable,
                           s->splits.items[s->splits.count - 1].whole);
            if (s->splits.count == 0)
                break;
            s->splits.items[s->splits.count - 1].in_upper_half = true;
        }
        enter_half(volume, &s->splits.items[s->splits.count - 1]);
    }
    mpz_clear(volume);
}

int64_t enumerator_watched(const Enumerator *s, size_t watched) {
    assert(s->watched[watched]->range.low == s->watched[watched]->range.high);
    return s->watched[watched]->range.low;
}

int64_t enumerator_bound(const Enumerator *s, size_t variable) {
    return s->bounds[variable];
}

uint64_t enumerator_work(const Enumerator *s) {
    return s->work;
}

void enumerator_limit_work(Enumerator *s, uint64_t limit) {
    s->work_limit = limit;
}

bool enumerator_is_pivot(const Enumerator *s, size_t variable) {
    for (size_t i = 0; i < s->pivot_count; i++)
        if (s->levels[i].variable == variable)
            return true;
    return false;
}
