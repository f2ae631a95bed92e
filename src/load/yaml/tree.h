// From the bytes of a file to its tree of nodes.
#pragma once

#include "base/source.h"
#include "load/yaml/node.h"

// The lines of a `name`, `description` or `because` after its first, as the file has them.
typedef struct {
    Position at;
    const char *lines;
} Prose;

struct RuleFile {
    Source source;
    YamlNode root;
    size_t node_count;   // with aliases expanded
    Diagnostics slips;   // mistakes that left a NODE_BAD in the tree; each load reports them with its own
    VECTOR(Prose) prose; // in the file's order
};

// NULL if the text has but one line, or no colon.
const char *lines_of_prose(const struct RuleFile *file, const YamlNode *text);
