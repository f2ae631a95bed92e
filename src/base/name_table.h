// Maps from names to numbers. All zeros is an empty one. The names are not copied.
#pragma once

#include "base/hash_index.h"
#include "base/slice.h"

#define NO_ENTRY UINT32_MAX
#define MANY_ENTRIES (UINT32_MAX - 1)

typedef struct {
    VECTOR(struct NamedNumber) names;
    HashIndex index;
} NameTable;

uint32_t name_table_find(const NameTable *table, Slice name);
// Where the name's number is kept, which is NO_ENTRY for a new name. It lasts until the next name is
// added. NULL if memory runs out.
uint32_t *name_table_entry(Arena *arena, NameTable *table, Slice name);

// Names that match exactly or, failing that, in another ASCII case.
typedef struct {
    NameTable exact, any_case;
} Namespace;

// Only a name of two or more letters may be matched in another case.
bool may_change_case(Slice name);
// For a name that is not there yet.
bool namespace_add(Arena *arena, Namespace *names, Slice name, uint32_t number);
// MANY_ENTRIES when there is no exact match and several in another case.
uint32_t namespace_find(const Namespace *names, Slice name);
