#include "search/state_table.h"

#include <string.h>

enum { FIRST_ENTRY_COUNT = 64, POLL_ENTRIES = 1 << 18, MOST_STATES = 1 << 30, MAX_INDEX_BITS = 36 };

bool state_table_init(StateTable *table, Arena *arena, uint32_t width) {
    *table = (StateTable){.arena = arena,
                          .width = width,
                          .entries = NEW(arena, uint64_t, FIRST_ENTRY_COUNT),
                          .entry_count = FIRST_ENTRY_COUNT};
    return table->entries;
}

bool state_table_grow_index(StateTable *table) {
    size_t count = table->entry_count * 2;
    uint64_t *entries = NEW(table->arena, uint64_t, count);
    if (!entries)
        return false;
    for (size_t i = 0; i < table->entry_count; i++) {
        if (i % POLL_ENTRIES == POLL_ENTRIES - 1 && budget_spent(table->arena->budget))
            return false;
        uint64_t entry = table->entries[i];
        if (!entry)
            continue;
        size_t at = entry >> 32;
        while (entries[at & (count - 1)])
            at++;
        entries[at & (count - 1)] = entry;
    }
    arena_release(table->arena, table->entries, table->entry_count, sizeof *entries);
    table->entries = entries;
    table->entry_count = count;
    return true;
}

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
    memset(table->entries, 0, table->entry_count * sizeof *table->entries);
    table->indexed_count = table->count - first;
    for (uint32_t id = first; id < table->count; id++) {
        const Word *state = state_table_at(table, id);
        *state_table_entry(table, state, table->width) = state_tag(state, table->width) << 32 | (id + 1);
    }
}

void state_table_clear(StateTable *table) {
    for (uint32_t id = 0; table->perfect && id < table->count; id++)
        table->perfect[*state_table_at(table, id)] = 0;
    // Wiping a large index for each of many thin layers would be quadratic.
    bool is_sparse =
        !table->perfect && table->indexed_count == table->count && table->count < table->entry_count / 16;
    for (uint32_t id = 0; is_sparse && id < table->count; id++)
        for (size_t at = state_tag(state_table_at(table, id), table->width);
             table->entries[at & (table->entry_count - 1)]; at++)
            table->entries[at & (table->entry_count - 1)] = 0;
    table->count = 0;
    table->indexed_count = 0;
    if (!is_sparse)
        state_table_forget(table, 0);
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
