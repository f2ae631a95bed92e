// A YAML document as a tree, with aliases and `<<` already resolved. The reader builds it, and the rest of
// the loader only reads it. In a mapping each value follows its key, so `key + 1` is the key's value.
#pragma once

#include "base/diagnostic.h"
#include "base/invariant.h"
#include "base/slice.h"

// A step is a node of the tree, or of an expression in one round of a loop. Their limit bounds a load's work.
enum { MAX_NESTING = 64, MAX_STEPS = 10000000 };

typedef enum {
    NODE_EMPTY, // nothing, `~` or `null`
    NODE_TEXT,
    NODE_LIST,
    NODE_MAP,
    NODE_BAD, // its mistake has been reported, so whoever meets it gives up in silence
} YamlNodeKind;

typedef enum { STYLE_PLAIN, STYLE_SINGLE_QUOTES, STYLE_DOUBLE_QUOTES, STYLE_BLOCK, STYLE_OVERRIDE } YamlStyle;

typedef struct YamlNode {
    uint8_t kind;         // a NodeKind
    uint8_t style;        // a NodeStyle, for text
    bool spans_lines : 1; // unquoted text that runs over several lines
    bool may_be_null : 1; // a plain `Null` or `NULL`, which may also be a name
    bool in_brackets : 1; // inside [ ] or { }
    uint32_t size;        // bytes of text, items of a list or pairs of a mapping
    Position at;          // a missing value stands at its key
    union {
        const char *text;             // ends with a NUL, and holds no other
        const struct YamlNode *items; // in a mapping, keys and values by turns
    };
} YamlNode;

typedef struct {
    const YamlNode *items;
    size_t count;
} YamlNodes;

static inline Slice node_text(const YamlNode *node) {
    return slice_trimmed((Slice){node->text, node->size});
}

static inline const YamlNode *key_at(const YamlNode *map, size_t pair) {
    slow_assert(map->kind == NODE_MAP && pair < map->size);
    return &map->items[2 * pair];
}

static inline const YamlNode *value_at(const YamlNode *map, size_t pair) {
    return key_at(map, pair) + 1;
}

static inline size_t child_count(const YamlNode *node) {
    return node->kind == NODE_LIST ? node->size : node->kind == NODE_MAP ? 2 * (size_t)node->size : 0;
}

// Anything but a list stands for a list of one.
static inline YamlNodes items_of(const YamlNode *node) {
    return node->kind == NODE_LIST ? (YamlNodes){node->items, node->size} : (YamlNodes){node, 1};
}

static inline bool is_plain_text(const YamlNode *node) {
    return node->kind == NODE_TEXT && node->style == STYLE_PLAIN;
}

static inline bool node_is_word(const YamlNode *node, const char *word) {
    return node->kind == NODE_TEXT && is_word(node_text(node), word);
}

// Whether only a comma parts two plain texts, with a digit on either side, as in `62,5`.
static inline bool looks_like_decimal_comma(const YamlNode *left, const YamlNode *right) {
    return is_plain_text(left) && is_plain_text(right) && is_digit(left->text[left->size - 1]) &&
           is_digit(right->text[0]) && right->at.line == left->at.line &&
           right->at.column == left->at.column + left->size + 1;
}
