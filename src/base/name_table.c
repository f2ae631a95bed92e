#include "base/name_table.h"

typedef struct NamedNumber {
    const char *text;
    uint32_t size, number;
} NamedNumber;

typedef struct {
    const NameTable *table;
    Slice name;
    bool any_case;
} SoughtName;

static uint64_t hash_name(Slice name, bool any_case) {
    uint64_t hash = 0;
    for (size_t i = 0; i < name.size; i++)
        hash = hash_mix(hash, (uint8_t)(any_case ? ascii_lower(name.text[i]) : name.text[i]));
    return hash;
}

static bool is_name(const void *context, uint32_t item) {
    const SoughtName *sought = context;
    Slice held = {sought->table->names.items[item].text, sought->table->names.items[item].size};
    return sought->any_case ? slices_equal_in_any_case(held, sought->name) : slices_equal(held, sought->name);
}

static uint32_t find(const NameTable *table, Slice name, bool any_case) {
    uint32_t item = hash_index_find(&table->index, hash_name(name, any_case), is_name,
                                    &(SoughtName){table, name, any_case});
    return item == NO_ITEM ? NO_ENTRY : table->names.items[item].number;
}

static uint32_t *entry(Arena *arena, NameTable *table, Slice name, bool any_case) {
    if (!hash_index_make_room(arena, &table->index))
        return NULL;
    uint64_t hash = hash_name(name, any_case);
    uint64_t *found = hash_index_entry(&table->index, hash, is_name, &(SoughtName){table, name, any_case});
    if (!*found) {
        if (!PUSH(arena, &table->names, (NamedNumber){name.text, (uint32_t)name.size, NO_ENTRY}))
            return NULL;
        hash_index_fill(&table->index, found, hash, (uint32_t)table->names.count - 1);
    }
    return &table->names.items[hash_entry_item(found)].number;
}

uint32_t name_table_find(const NameTable *table, Slice name) {
    return find(table, name, false);
}

uint32_t *name_table_entry(Arena *arena, NameTable *table, Slice name) {
    return entry(arena, table, name, false);
}

bool namespace_add(Arena *arena, Namespace *names, Slice name, uint32_t number) {
    uint32_t *exact = entry(arena, &names->exact, name, false);
    uint32_t *any_case = entry(arena, &names->any_case, name, true);
    if (!exact || !any_case)
        return false;
    *exact = number;
    *any_case = *any_case == NO_ENTRY ? number : MANY_ENTRIES;
    return true;
}

bool may_change_case(Slice name) {
    int letters = 0;
    while (name.size > 0 && letters < 2)
        letters += is_letter(take_character(&name));
    return letters == 2;
}

uint32_t namespace_find(const Namespace *names, Slice name) {
    uint32_t number = find(&names->exact, name, false);
    return number == NO_ENTRY && may_change_case(name) ? find(&names->any_case, name, true) : number;
}
