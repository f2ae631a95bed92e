#include "search/state_table.h"

enum { MOST_STATES = 1 << 30, MAX_INDEX_BITS = 36, SPARSE_INDEX = 16 };

bool state_table_grow(StateTable *table) {
    if (table->count >= MOST_STATES)
        budget_stop(table->arena->budget, STOP_MEMORY);
    return table->count < MOST_STATES &&
           RESERVE(table->arena, &table->words, ((size_t)table->count + 1) * table->width);
}

uint32_t state_table_add(StateTable *table, const Word *state) {
    return table->width == 1 ? state_table_add_of_width(table, state, 1)
                             : state_table_add_of_width(table, state, table->width);
}

void state_table_forget(StateTable *table, uint32_t first) {
    hash_index_clear(&table->index);
    for (uint32_t id = first; id < table->count; id++) {
        SoughtState sought = {table->words.items, state_table_at(table, id), table->width};
        uint64_t hash = hash_words(sought.state, table->width);
        hash_index_fill(&table->index, hash_index_entry(&table->index, hash, is_sought_state, &sought), hash,
                        id);
    }
}

// Wiping a large index for each of many thin layers would be quadratic.
void state_table_clear(StateTable *table) {
    for (uint32_t id = 0; table->perfect && id < table->count; id++)
        table->perfect[*state_table_at(table, id)] = 0;
    bool is_sparse = table->index.count < table->index.size / SPARSE_INDEX;
    for (uint32_t id = 0; is_sparse && table->index.count > 0 && id < table->count; id++)
        hash_index_clear_run(&table->index, hash_words(state_table_at(table, id), table->width));
    hash_index_clear(&table->index);
    table->count = 0;
}

bool perfect_index_pays(const Model *model, const Budget *budget, uint64_t bits_each, uint64_t known) {
    if (model->width > 1 || model->bits > MAX_INDEX_BITS)
        return false;
    uint64_t bytes = (bits_each << model->bits) / 8;
    return bytes <= known * model->tuning.index_bytes_per_state && bytes <= budget_memory_left(budget) / 4;
}

bool state_table_index_perfectly(StateTable *table, const Model *model) {
    if (table->perfect || !perfect_index_pays(model, table->arena->budget, 32, table->count))
        return true;
    if (!(table->perfect = NEW(table->arena, uint32_t, (size_t)1 << model->bits)))
        return false;
    for (uint32_t id = 0; id < table->count && !budget_spent(table->arena->budget); id++)
        table->perfect[*state_table_at(table, id)] = id + 1;
    return !budget_stopped(table->arena->budget);
}
