// From the bytes of a file to its tree of nodes.
#pragma once

#include "load/yaml/mistakes.h"

// The lines of a `name`, `description` or `because` after its first, as the file has them.
typedef struct {
    Position at;
    const char *lines;
} Prose;

struct RuleFile {
    Source source;
    Node root;
    size_t node_count;   // with aliases expanded
    Diagnostics slips;   // mistakes that left a NODE_BAD in the tree; each load reports them with its own
    VECTOR(Prose) prose; // in the file's order
};

// NULL if the text has but one line, or no colon.
const char *lines_of_prose(const RuleFile *file, const Node *text);

// Makes no value of `Null` and `NULL` where that is allowed. If the file may declare such a name, they
// stay text where a name may stand.
void settle_nulls(Node *root, bool may_name_null);

// Reports values that a comma inside [ ] or { } has cut in two, drops their tails, and returns how many
// children are left.
size_t drop_comma_slips(Mistakes *mistakes, Node *children, size_t count, NodeKind parent);

// Replaces `<<` in a mapping with the pairs that it brings.
void apply_merge(Mistakes *mistakes, Node *map);
