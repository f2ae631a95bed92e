#include "search/bitset/crew_diagram.h"

#include "model/terms/enumerator.h"

#include <string.h>

enum { MAX_OUTER_PARTS = 1 << 20, MAX_FITTING_WORDS = 1 << 24, MAX_NODES = 1 << 16, MAX_BRANCHES = 1 << 18 };

typedef struct {
    CrewDiagram *diagram;
    Arena *arena, scratch;
    const Tiles *tiles;
    int64_t *bounds;   // for each option
    uint32_t *strides; // between lanes, for each inner axis, and then the number of lanes
    StateTable *known; // for each inner axis: lists of children, numbering `known_nodes`
    VECTOR(uint32_t) * known_nodes;
    StateTable masks; // numbering `mask_roots`
    VECTOR(uint32_t) mask_roots;
    Word **children; // for each inner axis, of the node being built
} DiagramBuilder;

static bool any_bit(const uint64_t *mask, uint32_t first, uint32_t count) {
    for (uint32_t end = first + count; first < end; first = (first | 63) + 1) {
        uint64_t bits = mask[first / 64] >> first % 64;
        if (bits && first + lowest_bit(bits) < end)
            return true;
    }
    return false;
}

static uint32_t add_node(DiagramBuilder *b, uint32_t axis) {
    CrewDiagram *diagram = b->diagram;
    CrewNode node = {axis, (uint32_t)b->children[axis][0], (uint32_t)diagram->branches.count, 0};
    for (uint32_t amount = 1; amount < b->known[axis].width; amount++)
        if (b->children[axis][amount] != NO_CREWS)
            (void)PUSH(b->arena, &diagram->branches, (Branch){amount, (uint32_t)b->children[axis][amount]});
    node.branch_end = (uint32_t)diagram->branches.count;
    if (node.first_branch == node.branch_end)
        return node.none;
    return PUSH(b->arena, &diagram->nodes, node) ? (uint32_t)diagram->nodes.count - 1 : NO_CREWS;
}

// The node for the lanes from `first` that differ only in the first `axis_count` axes.
static uint32_t node_for(DiagramBuilder *b, const uint64_t *mask, uint32_t first, uint32_t axis_count) {
    if (!any_bit(mask, first, b->strides[axis_count]))
        return NO_CREWS;
    if (axis_count == 0)
        return CREW_COMPLETE;
    uint32_t axis = axis_count - 1;
    for (uint32_t amount = 0; amount < b->known[axis].width; amount++)
        b->children[axis][amount] = node_for(b, mask, first + amount * b->strides[axis], axis);
    uint32_t id = state_table_add(&b->known[axis], b->children[axis]);
    if (id == b->known_nodes[axis].count)
        (void)PUSH(&b->scratch, &b->known_nodes[axis], add_node(b, axis));
    return id < b->known_nodes[axis].count ? b->known_nodes[axis].items[id] : NO_CREWS;
}

static uint32_t root_for(DiagramBuilder *b, const uint64_t *mask) {
    uint32_t id = state_table_add(&b->masks, mask);
    if (id == b->mask_roots.count)
        (void)PUSH(&b->scratch, &b->mask_roots, node_for(b, mask, 0, b->tiles->inner_count));
    return id < b->mask_roots.count ? b->mask_roots.items[id] : NO_CREWS;
}

// A lane for each inner part within the bounds.
static BatchEvaluator *inner_batch(DiagramBuilder *b, const int64_t *amounts) {
    const Tiles *tiles = b->tiles;
    const Model *model = tiles->model;
    uint32_t count = tiles->inner_count;
    b->strides = NEW(&b->scratch, uint32_t, count + 1);
    b->known = NEW(&b->scratch, StateTable, count);
    b->known_nodes = arena_alloc(&b->scratch, count, sizeof *b->known_nodes);
    b->children = NEW(&b->scratch, Word *, count);
    if (!b->strides || !b->known || !b->known_nodes || !b->children)
        return NULL;
    b->strides[0] = 1;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t choices = (uint32_t)b->bounds[tiles->inner[i].sym_class] + 1;
        b->strides[i + 1] = b->strides[i] * choices;
        b->known[i] = state_table_new(&b->scratch, choices);
        if (!(b->children[i] = NEW(&b->scratch, Word, choices)))
            return NULL;
    }
    BatchEvaluator *batch = batch_new(&b->scratch, model->terms, &model->tuning, b->strides[count]);
    b->masks = state_table_new(&b->scratch, (b->strides[count] + 63) / 64);
    if (!batch)
        return NULL;
    for (uint32_t i = 0; i < tiles->outer_count; i++)
        batch_bind_value(batch, model->option_variables[tiles->outer[i].sym_class], &amounts[i]);
    for (uint32_t i = 0; i < count; i++) {
        int64_t *row = batch_bind_row(batch, model->option_variables[tiles->inner[i].sym_class]);
        for (uint32_t lane = b->strides[i]; row && lane < b->strides[count]; lane++)
            row[lane] =
                lane < b->strides[i + 1] ? row[lane - b->strides[i]] + 1 : row[lane - b->strides[i + 1]];
    }
    return batch;
}

static bool list_outer_parts(DiagramBuilder *b) {
    const Model *model = b->tiles->model;
    CrewDiagram *diagram = b->diagram;
    uint32_t count = b->tiles->outer_count;
    int64_t *amounts = NEW(&b->scratch, int64_t, count);
    Term *variables = NEW(&b->scratch, Term, count);
    BatchEvaluator *batch = amounts && variables ? inner_batch(b, amounts) : NULL;
    if (!batch)
        return false;
    const uint64_t *const *mask = batch_compile_test(batch, diagram->test);
    for (uint32_t i = 0; i < count; i++)
        variables[i] = model->option_variables[b->tiles->outer[i].sym_class];
    Enumerator *parts = enumerator_new(&b->scratch, model->terms, diagram->test, variables, count, NULL, 0);
    for (const int64_t *chosen; parts && (chosen = enumerator_next(parts));) {
        memcpy(amounts, chosen, count * sizeof *amounts);
        batch_run(batch);
        uint32_t root = root_for(b, *mask);
        if (root == NO_CREWS)
            continue;
        if (diagram->roots.count == MAX_OUTER_PARTS || diagram->nodes.count > MAX_NODES ||
            diagram->branches.count > MAX_BRANCHES || !PUSH(b->arena, &diagram->roots, root) ||
            !RESERVE(b->arena, &diagram->amounts, diagram->amounts.count + count))
            return false;
        diagram->crew_count += count_bits(*mask, b->masks.width);
        int64_t units = 0;
        for (uint32_t i = 0; i < count; i++) {
            diagram->amounts.items[diagram->amounts.count++] = (uint32_t)amounts[i];
            diagram->bounds[i] = greatest(diagram->bounds[i], amounts[i]);
            units += amounts[i];
        }
        diagram->most_outer = greatest(diagram->most_outer, units);
    }
    return true;
}

static bool table_fitting(CrewDiagram *diagram, Arena *arena, uint32_t axis_count) {
    size_t words = diagram->mask_words = round_up(diagram->roots.count, VECTOR_BITS) / 64;
    for (uint32_t axis = 0; axis < axis_count; axis++) {
        size_t size = ((size_t)diagram->bounds[axis] + 1) * words;
        uint64_t *masks = diagram->fitting[axis] =
            size <= MAX_FITTING_WORDS ? NEW(arena, uint64_t, size) : NULL;
        if (!masks || budget_spent(arena->budget))
            return false;
        for (size_t part = 0; part < diagram->roots.count; part++)
            set_bit(masks + diagram->amounts.items[part * axis_count + axis] * words, part);
        for (size_t word = words; word < size; word++)
            masks[word] |= masks[word - words];
    }
    return true;
}

static bool build(DiagramBuilder *b) {
    const Model *model = b->tiles->model;
    CrewDiagram *diagram = b->diagram;
    diagram->fitting = NEW(b->arena, uint64_t *, b->tiles->outer_count);
    diagram->bounds = NEW(b->arena, int64_t, b->tiles->outer_count);
    b->bounds = NEW(&b->scratch, int64_t, model->option_count);
    Enumerator *crews = enumerator_new(&b->scratch, model->terms, diagram->test, model->option_variables,
                                       model->option_count, NULL, 0);
    if (!crews || !PUSH(b->arena, &diagram->nodes, (CrewNode){0}) ||
        !PUSH(b->arena, &diagram->nodes, (CrewNode){0}))
        return false;
    for (uint32_t option = 0; option < model->option_count; option++)
        b->bounds[option] = enumerator_bound(crews, option);
    return list_outer_parts(b) && table_fitting(diagram, b->arena, b->tiles->outer_count);
}

const CrewDiagram *crew_diagram_new(Arena *arena, const Tiles *tiles, Term test) {
    DiagramBuilder b = {.diagram = NEW(arena, CrewDiagram, 1),
                        .arena = arena,
                        .scratch = arena_new(arena->budget),
                        .tiles = tiles};
    if (!b.diagram)
        return NULL;
    b.diagram->test = test;
    bool built = build(&b) && !budget_stopped(arena->budget);
    arena_free(&b.scratch);
    return built ? b.diagram : NULL;
}
