// A mapping's own keys win over merged ones, and an earlier merged mapping over a later. A key stands where
// it first appears, since params have an order.
#include "load/yaml/merge.h"
#include "base/name_table.h"

typedef struct {
    Arena *arena;
    VECTOR(YamlNode) pairs;
    NameTable places;       // of each key among `pairs`
    VECTOR(size_t) origins; // for each pair, the mapping that it came from; 0 for the one being built
} YamlMerge;

static bool is_merge_key(const YamlNode *key) {
    return is_plain_text(key) && strcmp(key->text, "<<") == 0;
}

// A key that one mapping repeats is kept twice, for its reader to report.
static bool add_pair(YamlMerge *merge, const YamlNode *key, size_t origin) {
    if (key->kind == NODE_TEXT) {
        uint32_t *place = name_table_entry(merge->arena, &merge->places, node_text(key));
        if (!place)
            return false;
        if (*place < merge->origins.count && merge->origins.items[*place] != origin) {
            if (origin == 0) {
                memcpy(&merge->pairs.items[2 * (size_t)*place], key, 2 * sizeof *key);
                merge->origins.items[*place] = 0;
            }
            return true;
        }
        *place = (uint32_t)merge->origins.count;
    }
    return PUSH(merge->arena, &merge->pairs, key[0]) && PUSH(merge->arena, &merge->pairs, key[1]) &&
           PUSH(merge->arena, &merge->origins, origin);
}

static bool add_merged(YamlMerge *merge, Mistakes *mistakes, const YamlNode *value) {
    YamlNodes maps = items_of(value);
    for (size_t i = 0; i < maps.count; i++) {
        const YamlNode *map = &maps.items[i];
        if (map->kind == NODE_BAD)
            return false;
        if (map->kind != NODE_MAP)
            return mistake(mistakes, value->at,
                           "`<<` takes a mapping or a list of mappings, as in `<<: *name`");
        for (size_t pair = 0; pair < map->size; pair++)
            if (!add_pair(merge, key_at(map, pair), i + 1) || !mistakes_allow_more(mistakes))
                return false;
    }
    return true;
}

void apply_merge(Mistakes *mistakes, YamlNode *map) {
    size_t first = 0;
    while (first < map->size && !is_merge_key(key_at(map, first)))
        first++;
    if (first == map->size)
        return;
    YamlMerge merge = {.arena = mistakes->arena};
    bool merged = true;
    for (size_t pair = 0; pair < map->size && merged; pair++) {
        const YamlNode *key = key_at(map, pair);
        if (pair == first)
            merged = add_merged(&merge, mistakes, value_at(map, pair));
        else if (is_merge_key(key))
            merged = mistake(mistakes, key->at,
                             "the key `<<` is repeated: merge several mappings with `<<: [*a, *b]`");
        else
            merged = add_pair(&merge, key, 0) && mistakes_allow_more(mistakes);
    }
    map->kind = merged ? NODE_MAP : NODE_BAD;
    map->items = merge.pairs.items;
    map->size = (uint32_t)merge.origins.count;
}
