// A weighted sum splits into a part that all lanes share and a row that never changes. Comparing it
// then only asks which lanes' rows reach some threshold, and those masks are tabled in advance. So
// a typical rule costs a few look-ups and ANDs, however many lanes there are. Only what is not
// linear is worked out lane by lane.
#include "model/terms/batch_evaluator.h"

#include "base/vectors.h"
#include "model/terms/batch_steps.h"

enum { FEW_MASKS = 8 };

typedef struct {
    Column column;
    bool varies, row_varies; // from run to run
} Value;

typedef struct {
    Value number;
    const uint64_t *const *mask;
    bool mask_varies;
} Compiled;

struct Lanes {
    LaneShape shape;
    StepRunner *run;
    VECTOR(Step *) steps;
    Arena *arena;
    Terms *terms;
    const Tuning *tuning;
    unsigned laned_uses;
    const int64_t *zeros;
    VECTOR(Compiled) compiled; // by each term's note
    Step spare;                // stands in when memory runs out
};

static const int64_t zero;

void lanes_run(const Lanes *lanes) {
    lanes->run(&lanes->shape, lanes->steps.items, lanes->steps.count);
}

static bool has_failed(const Lanes *lanes) {
    return budget_spent(lanes->arena->budget);
}

static Step *new_step(Lanes *lanes, StepKind kind) {
    Step *step = NEW(lanes->arena, Step, 1);
    step = step ? step : &lanes->spare;
    step->kind = kind;
    if (kind >= STEP_ROW_SUM && kind <= STEP_ROW_OF_MASK)
        step->row = NEW(lanes->arena, int64_t, lanes->shape.row_size);
    if (kind > STEP_LOOK_UP)
        step->mask = step->bits = NEW(lanes->arena, uint64_t, lanes->shape.mask_words);
    return step;
}

// A step that gives the same result every time is run just once, now.
static void add_step(Lanes *lanes, Step *step, bool varies) {
    if (varies)
        (void)PUSH(lanes->arena, &lanes->steps, step);
    else if (!has_failed(lanes))
        lanes->run(&lanes->shape, &step, 1);
}

static Compiled *compiled(Lanes *lanes, Term term) {
    if (term_has_note(lanes->terms, term))
        return &lanes->compiled.items[term_node(lanes->terms, term)->note];
    if (!PUSH(lanes->arena, &lanes->compiled, (Compiled){0}))
        return lanes->compiled.items;
    return &lanes->compiled.items[term_set_note(lanes->terms, term, (uint32_t)lanes->compiled.count - 1)];
}

Lanes *lanes_new(Arena *arena, Terms *terms, const Tuning *tuning, size_t lane_count) {
    Lanes *lanes = NEW(arena, Lanes, 1);
    if (!lanes)
        return NULL;
    *lanes = (Lanes){.arena = arena,
                     .terms = terms,
                     .tuning = tuning,
                     .shape.lane_count = lane_count,
                     .run = step_runner()};
    lanes->shape.row_size = round_up(lane_count + !lane_count, 64);
    lanes->shape.mask_words = lane_count <= 64 ? 1 : round_up(lanes->shape.row_size / 64, VECTOR_WORDS);
    lanes->zeros = NEW(arena, int64_t, lanes->shape.row_size);
    terms_start_pass(terms);
    return lanes->zeros && RESERVE(arena, &lanes->compiled, 32) ? lanes : NULL;
}

int64_t *lanes_bind_row(Lanes *lanes, Term variable) {
    int64_t *row = NEW(lanes->arena, int64_t, lanes->shape.row_size);
    lanes->laned_uses |= term_node(lanes->terms, variable)->uses;
    compiled(lanes, variable)->number = (Value){.column = {&zero, row}};
    return row;
}

void lanes_bind_value(Lanes *lanes, Term variable, const int64_t *value) {
    compiled(lanes, variable)->number = (Value){.column = {value, lanes->zeros}, .varies = true};
}

static Value compile_number(Lanes *lanes, Term term);
static const uint64_t *const *compile_test(Lanes *lanes, Term test, bool *varies);

// Gives `step` the shared part of a weighted total as its inputs, and returns the row part.
static Value split_total(Lanes *lanes, const Node *node, Step *step) {
    Value total = {.column = {&step->value, lanes->zeros}};
    Input *shared = NEW(lanes->arena, Input, 2 * (size_t)node->size),
          *rows = shared + (shared ? node->size : 0);
    uint32_t row_count = 0;
    for (uint32_t i = 0; shared && i < node->size; i++) {
        Value part = compile_number(lanes, node->parts[i].term);
        if (part.column.base != &zero)
            shared[step->input_count++] = (Input){part.column.base, node->parts[i].factor};
        if (part.column.row != lanes->zeros)
            rows[row_count++] = (Input){part.column.row, node->parts[i].factor};
        total.varies |= part.varies;
        total.row_varies |= part.row_varies;
    }
    step->inputs = shared;
    if (row_count == 1 && rows->factor == 1) {
        total.column.row = rows->source;
    } else if (row_count > 0) {
        Step *sum = new_step(lanes, STEP_ROW_SUM);
        sum->inputs = rows;
        sum->input_count = row_count;
        add_step(lanes, sum, total.row_varies);
        total.column.row = sum->row;
    }
    return total;
}

static Value apply_function(Lanes *lanes, TermOp op, const Value operands[3], int64_t constant) {
    bool laned = false, varies = false;
    for (int i = 0; i < 3; i++) {
        laned |= operands[i].column.row != lanes->zeros;
        varies |= operands[i].varies;
    }
    Step *step = new_step(lanes, laned ? STEP_ROW_FUNCTION : STEP_FUNCTION);
    step->op = op;
    step->constant = constant;
    for (int i = 0; i < 3; i++)
        step->operands[i] = operands[i].column;
    add_step(lanes, step, varies);
    return (Value){laned ? (Column){&zero, step->row} : (Column){&step->value, lanes->zeros}, varies,
                   laned && varies};
}

static Value compile_function(Lanes *lanes, const Node *node) {
    Value nothing = {.column = {&zero, lanes->zeros}}, operands[3] = {nothing, nothing, nothing};
    for (uint32_t i = 0; i < node->size; i++) {
        if (node->op == TERM_MAX && i > 1)
            operands[0] = apply_function(lanes, TERM_MAX, operands, 0);
        operands[node->op == TERM_MAX && i > 1 ? 1 : i] = compile_number(lanes, node->parts[i].term);
    }
    return apply_function(lanes, node->op, operands, node->value);
}

// True only if all lanes agree on it.
static bool is_shared(Lanes *lanes, Term term) {
    return !(term_node(lanes->terms, term)->uses & lanes->laned_uses);
}

static Value compile_test_as_number(Lanes *lanes, Term test) {
    Step *step = new_step(lanes, STEP_ROW_OF_MASK);
    bool varies = false;
    if ((step->masks = NEW(lanes->arena, const uint64_t *const *, 1)))
        step->masks[0] = compile_test(lanes, test, &varies);
    add_step(lanes, step, varies);
    return (Value){{&zero, step->row}, varies, varies};
}

static Value compile_number(Lanes *lanes, Term term) {
    Value value = compiled(lanes, term)->number;
    const Node *node = term_node(lanes->terms, term);
    if (value.column.base)
        return value;
    if (has_failed(lanes))
        return (Value){.column = {&zero, lanes->zeros}};
    if (op_is_function(node->op)) {
        value = compile_function(lanes, node);
    } else if (op_is_test(node->op) && !is_shared(lanes, term)) {
        value = compile_test_as_number(lanes, term);
    } else {
        Step *step = new_step(lanes, op_is_test(node->op) ? STEP_TEST : STEP_SUM);
        step->constant = op_is_test(node->op) ? -node->value : node->value;
        value = split_total(lanes, node, step);
        add_step(lanes, step, value.varies && step->input_count > 0);
    }
    return compiled(lanes, term)->number = value;
}

static void fill_masks(Lanes *lanes, const Step *step, const int64_t *row, int64_t high) {
    size_t words = lanes->shape.mask_words, mask_count = (size_t)step->last_mask + 1;
    if (mask_count <= FEW_MASKS) {
        for (size_t n = 1; n < mask_count; n++) {
            Step compare = {.kind = STEP_COMPARE,
                            .constant = wrapping_add((int64_t)n - 1, wrapping_multiply(high, -1)),
                            .bits = step->bits + n * words,
                            .operands[0].row = row};
            lanes->run(&lanes->shape, &(Step *){&compare}, 1);
        }
        return;
    }
    for (size_t lane = 0; lane < lanes->shape.lane_count; lane++)
        set_bit(step->bits + (size_t)(high - row[lane] + 1) * words, lane);
    for (size_t word = words; word < mask_count * words; word++)
        step->bits[word] |= step->bits[word - words];
}

// Mask number n holds the lanes whose row is within n - 1 of its greatest value.
static bool table_masks(Lanes *lanes, Step *step, const int64_t *row) {
    Range range = {row[0], row[0]};
    for (size_t lane = 0; row != lanes->zeros && lane < lanes->shape.lane_count; lane++)
        range = range_join(range, (Range){row[lane], row[lane]});
    size_t words = lanes->shape.mask_words;
    if ((uint64_t)range.high - (uint64_t)range.low >
        lanes->tuning->most_mask_words / words / (words == 1 ? 64 : 1))
        return false;
    step->last_mask = range.high - range.low + 1;
    step->constant = wrapping_add(step->constant, wrapping_add(range.high, 1));
    if ((step->bits = NEW(lanes->arena, uint64_t, (size_t)(step->last_mask + 1) * words)))
        fill_masks(lanes, step, row, range.high);
    return step->bits;
}

static Step *compile_comparison(Lanes *lanes, const Node *node, bool *varies) {
    Step *step = new_step(lanes, STEP_LOOK_UP);
    // The constants 0 and 1 are empty totals, tested like the rest.
    step->constant = node->op == TERM_SUM ? node->value - 1 : -node->value;
    Value total = split_total(lanes, node, step);
    *varies = total.varies;
    if (!has_failed(lanes) && (total.row_varies || !table_masks(lanes, step, total.column.row))) {
        step->kind = STEP_COMPARE;
        step->operands[0] = total.column;
        step->mask = step->bits = NEW(lanes->arena, uint64_t, lanes->shape.mask_words);
    }
    note_path(lanes->tuning, step->kind == STEP_COMPARE ? PATH_COMPARED_MASKS : PATH_TABLED_MASKS);
    return step;
}

static const uint64_t *const *compile_test(Lanes *lanes, Term test, bool *varies) {
    Compiled known = *compiled(lanes, test);
    const Node *node = term_node(lanes->terms, test);
    if (!known.mask) {
        Step *step;
        if (node->op == TERM_AND || node->op == TERM_OR) {
            step = new_step(lanes, node->op == TERM_AND ? STEP_AND : STEP_OR);
            step->input_count = node->size;
            const uint64_t *const **masks = NEW(lanes->arena, const uint64_t *const *, node->size);
            for (uint32_t i = 0; masks && i < node->size && !has_failed(lanes); i++)
                masks[i] = compile_test(lanes, node->parts[i].term, &known.mask_varies);
            step->masks = masks;
        } else {
            step = compile_comparison(lanes, node, &known.mask_varies);
        }
        add_step(lanes, step, known.mask_varies);
        compiled(lanes, test)->mask = known.mask = &step->mask;
        compiled(lanes, test)->mask_varies = known.mask_varies;
    }
    *varies |= known.mask_varies;
    return known.mask;
}

Column lanes_compile_number(Lanes *lanes, Term term) {
    return compile_number(lanes, term).column;
}

const uint64_t *const *lanes_compile_test(Lanes *lanes, Term test) {
    bool varies = false;
    return compile_test(lanes, test, &varies);
}
