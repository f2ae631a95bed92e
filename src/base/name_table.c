#include "base/name_table.h"

#include "base/hash.h"
#include "load/characters.h"

enum { FIRST_CAPACITY = 16, SLOTS_PER_POLL = 1 << 16 };

typedef struct NameSlot {
    const char *text;
    uint32_t size, number;
} NameSlot;

static NameSlot *slot_of(const NameTable *table, Slice name, bool any_case) {
    uint64_t hash = 0;
    for (size_t i = 0; i < name.size; i++)
        hash = hash_mix(hash, (uint8_t)(any_case ? ascii_lower(name.text[i]) : name.text[i]));
    for (;; hash++) {
        NameSlot *slot = &table->slots[hash & (table->capacity - 1)];
        Slice held = {slot->text, slot->size};
        if (!slot->text || (any_case ? slices_equal_in_any_case(held, name) : slices_equal(held, name)))
            return slot;
    }
}

static bool grow(Arena *arena, NameTable *table, bool any_case) {
    NameTable larger = {.count = table->count,
                        .capacity = table->capacity ? table->capacity * 2 : FIRST_CAPACITY};
    larger.slots = NEW(arena, NameSlot, larger.capacity);
    if (!larger.slots)
        return false;
    for (size_t i = 0; i < table->capacity; i++) {
        if ((i + 1) % SLOTS_PER_POLL == 0 && budget_spent(arena->budget))
            return false;
        NameSlot slot = table->slots[i];
        if (slot.text)
            *slot_of(&larger, (Slice){slot.text, slot.size}, any_case) = slot;
    }
    arena_release(arena, table->slots, table->capacity, sizeof(NameSlot));
    *table = larger;
    return true;
}

static uint32_t find(const NameTable *table, Slice name, bool any_case) {
    const NameSlot *slot = table->count ? slot_of(table, name, any_case) : NULL;
    return slot && slot->text ? slot->number : NO_ENTRY;
}

static uint32_t *entry(Arena *arena, NameTable *table, Slice name, bool any_case) {
    if (table->count * 2 >= table->capacity && !grow(arena, table, any_case))
        return NULL;
    NameSlot *slot = slot_of(table, name, any_case);
    if (!slot->text) {
        *slot = (NameSlot){name.text, (uint32_t)name.size, NO_ENTRY};
        table->count++;
    }
    return &slot->number;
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

uint32_t namespace_find(const Namespace *names, Slice name) {
    uint32_t number = find(&names->exact, name, false);
    return number == NO_ENTRY && may_change_case(name) ? find(&names->any_case, name, true) : number;
}
