// Packed states of one width, numbered as they arrive. They are found through a hash index or, once many
// of the possible ones are in use, through a perfect index: an array with an entry for each.
#pragma once

#include "base/hash_index.h"
#include "model/model.h"

#define NO_STATE NO_ITEM

typedef struct {
    Arena *arena;
    uint32_t width;
    uint32_t count;
    VECTOR(Word) words;
    HashIndex index;
    uint32_t *perfect; // instead of `index`: each possible state's number plus 1
} StateTable;

static inline StateTable state_table_new(Arena *arena, uint32_t width) {
    return (StateTable){.arena = arena, .width = width};
}

// Drops the states before `first` from the index. They keep their numbers.
void state_table_forget(StateTable *table, uint32_t first);
void state_table_clear(StateTable *table);
// Whether to keep a table with so many bits for each possible state, now that so many are known.
bool perfect_index_pays(const Model *model, const Budget *budget, uint64_t bits_each, uint64_t known);
// Stops hashing, if that pays. False only when memory runs out.
bool state_table_index_perfectly(StateTable *table, const Model *model);

bool state_table_grow(StateTable *table);

static inline const Word *state_table_at(const StateTable *table, uint32_t id) {
    return table->words.items + (size_t)id * table->width;
}

INLINE bool packed_equal(const Word *a, const Word *b, uint32_t width) {
    for (uint32_t i = 0; i < width; i++)
        if (a[i] != b[i])
            return false;
    return true;
}

typedef struct {
    const Word *words, *state;
    uint32_t width;
} SoughtState;

INLINE bool is_sought_state(const void *context, uint32_t id) {
    const SoughtState *sought = context;
    return packed_equal(sought->words + (size_t)id * sought->width, sought->state, sought->width);
}

static inline uint32_t state_table_find(const StateTable *table, const Word *state) {
    if (table->perfect)
        return table->perfect[*state] - 1;
    return hash_index_find(&table->index, hash_words(state, table->width), is_sought_state,
                           &(SoughtState){table->words.items, state, table->width});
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
    if (!hash_index_make_room(table->arena, &table->index))
        return NO_STATE;
    uint64_t hash = hash_words(state, width);
    uint64_t *entry = hash_index_entry(&table->index, hash, is_sought_state,
                                       &(SoughtState){table->words.items, state, width});
    if (*entry)
        return hash_entry_item(entry);
    uint32_t id = state_table_append(table, state, width);
    if (id != NO_STATE)
        hash_index_fill(&table->index, entry, hash, id);
    return id;
}

// The state's number, which is the old count if it is new. NO_STATE when memory runs out.
uint32_t state_table_add(StateTable *table, const Word *state);
