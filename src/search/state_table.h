// States of any width, numbered as they arrive, with a hash index: linear probing, and half of the
// hash kept in each entry so that a probe seldom reads a state.
#pragma once

#include "base/hash.h"
#include "base/vectors.h"
#include "model/model.h"

#define NO_STATE UINT32_MAX

typedef struct {
    Arena *arena;
    uint32_t width;
    uint32_t count;
    VECTOR(Word) words;
    uint64_t *entries; // the hash's upper half, and below it the state's number plus 1
    size_t entry_count, indexed_count;
    uint32_t *perfect; // instead of the entries: each possible state's number plus 1
} StateTable;

bool state_table_init(StateTable *table, Arena *arena, uint32_t width);
// Drops the states before `first` from the index. They keep their numbers.
void state_table_forget(StateTable *table, uint32_t first);
void state_table_clear(StateTable *table);
// Whether to keep a table with so many bits for each possible state, now that so many are known.
bool perfect_index_pays(const Model *model, const Budget *budget, uint64_t bits_each, uint64_t known);
// Stops hashing, if that pays. False only when memory runs out.
bool state_table_index_perfectly(StateTable *table, const Model *model);

bool state_table_grow(StateTable *table);
bool state_table_grow_index(StateTable *table);

static inline const Word *state_table_at(const StateTable *table, uint32_t id) {
    return table->words.items + (size_t)id * table->width;
}

INLINE bool packed_equal(const Word *a, const Word *b, uint32_t width) {
    for (uint32_t i = 0; i < width; i++)
        if (a[i] != b[i])
            return false;
    return true;
}

INLINE uint64_t state_tag(const Word *state, uint32_t width) {
    return hash_words(state, width) >> 32;
}

// The state's entry, or the free one where it belongs.
INLINE uint64_t *state_table_entry(const StateTable *table, const Word *state, uint32_t width) {
    uint64_t tag = state_tag(state, width);
    for (size_t at = tag;; at++) {
        uint64_t *entry = &table->entries[at & (table->entry_count - 1)];
        if (!*entry ||
            (*entry >> 32 == tag &&
             packed_equal(table->words.items + (size_t)((uint32_t)*entry - 1) * width, state, width)))
            return entry;
    }
}

static inline uint32_t state_table_find(const StateTable *table, const Word *state) {
    return (table->perfect ? table->perfect[*state]
                           : (uint32_t)*state_table_entry(table, state, table->width)) -
           1;
}

// Numbers a state without indexing it. NO_STATE when memory runs out.
INLINE uint32_t state_table_append(StateTable *table, const Word *state, uint32_t width) {
    size_t first = (size_t)table->count * width;
    if (first + width > table->words.capacity && !state_table_grow(table))
        return NO_STATE;
    for (uint32_t i = 0; i < width; i++)
        table->words.items[first + i] = state[i];
    return table->count++;
}

// Like state_table_add(), but quicker for a caller that knows the width when it is compiled.
INLINE uint32_t state_table_add_of_width(StateTable *table, const Word *state, uint32_t width) {
    if (table->perfect) {
        uint32_t *known = &table->perfect[*state];
        return (*known ? *known : (*known = state_table_append(table, state, 1) + 1)) - 1;
    }
    if (table->indexed_count * 2 >= table->entry_count && !state_table_grow_index(table))
        return NO_STATE;
    uint64_t *entry = state_table_entry(table, state, width);
    if (*entry)
        return (uint32_t)*entry - 1;
    uint32_t id = state_table_append(table, state, width);
    if (id != NO_STATE) {
        *entry = state_tag(state, width) << 32 | (id + 1);
        table->indexed_count++;
    }
    return id;
}

// The state's number, which is the old count if it is new. NO_STATE when memory runs out.
uint32_t state_table_add(StateTable *table, const Word *state);
