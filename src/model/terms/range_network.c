#include "model/terms/range_network.h"

// A longer maximum becomes a tree, so that a change to one operand does not read all the others.
enum { LONGEST_MAX = 6 };

INLINE Interval cell_range(const RangeCell *cell) {
    if (op_is_function(cell->op))
        return function_range(cell->op, cell->operands, cell->size, cell->value);
    return total_range(cell->op, cell->total, cell->value);
}

void cell_change(RangeCell *cell, Interval range) {
    Interval change = {range.low - cell->range.low, range.high - cell->range.high};
    cell->range = range;
    for (const CellUse *use = cell->uses; use; use = use->next) {
        RangeCell *user = use->user;
        if (use->operand)
            *use->operand = range;
        else
            total_add(&user->total, change, use->factor);
        cell_set(user, cell_range(user));
    }
}

RangeNetwork network_new(Arena *arena, TermStore *terms) {
    terms_start_pass(terms);
    return (RangeNetwork){.arena = arena, .terms = terms};
}

static RangeCell *new_cell(RangeNetwork *network, TermOp op, const Part *parts, uint32_t count,
                           int64_t value) {
    uint32_t run = op == TERM_MAX ? (count + LONGEST_MAX - 1) / LONGEST_MAX : 1,
             size = (count + run - 1) / run;
    RangeCell *cell = NEW(network->arena, RangeCell, 1);
    CellUse *inputs = NEW(network->arena, CellUse, size);
    Interval *operands = op_is_function(op) ? NEW(network->arena, Interval, size) : NULL;
    if (!cell || !inputs || budget_spent(network->arena->budget))
        return NULL;
    *cell = (RangeCell){.op = op, .size = size, .value = value, .operands = operands, .inputs = inputs};
    for (uint32_t i = 0; i < size; i++, parts += run) {
        uint32_t taken = (uint32_t)least(run, count - i * run);
        RangeCell *used =
            taken == 1 ? network_cell(network, parts->term) : new_cell(network, op, parts, taken, 0);
        if (!used)
            return NULL;
        inputs[i] = (CellUse){cell, used, parts->factor, operands ? &operands[i] : NULL, used->uses};
        used->uses = &inputs[i];
        used->use_count++;
        if (operands)
            operands[i] = used->range;
        total_add(&cell->total, used->range, parts->factor);
    }
    cell->range = cell_range(cell);
    return cell;
}

RangeCell *network_cell(RangeNetwork *network, Term term) {
    const TermNode *node = term_node(network->terms, term);
    if (term_has_note(network->terms, term) && node->note < network->cells.count)
        return network->cells.items[node->note];
    RangeCell *cell = new_cell(network, node->op, node->parts, node->size, node->value);
    if (cell && node->op == TERM_VARIABLE)
        cell->range = node->range;
    term_set_note(network->terms, term, (uint32_t)network->cells.count);
    return cell && PUSH(network->arena, &network->cells, cell) ? cell : NULL;
}

RangeCell **network_cells(RangeNetwork *network, const Term *terms, size_t count) {
    RangeCell **cells = NEW(network->arena, RangeCell *, count);
    for (size_t i = 0; cells && i < count; i++)
        if (!(cells[i] = network_cell(network, terms[i])))
            return NULL;
    return cells;
}
