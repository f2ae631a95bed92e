// The table of attributes, such as `weight`. Any unknown key of an actor is one. An attribute's values are
// worked out, and become a tally, when an expression first reads it.
#pragma once

#include "load/expr/loader.h"

// An actor that has an attribute.
typedef struct {
    const Symbol *actor;
    const YamlNode *key; // its value is the next node
} AttributeHolder;

typedef struct Attribute {
    Slice name;
    VECTOR(AttributeHolder) holders; // in the order of the actors
    bool has_two_spellings;          // that differ in case
    bool is_read, is_broken;
    Slice read_as;
    const char *needed_by;
    uint32_t tally;
} Attribute;

void add_attribute(Loader *loader, const Symbol *actor, const YamlNode *key);
// NULL if no actor has an attribute of that name.
Attribute *find_attribute(const Loader *loader, Slice name);
// Marks the attribute as read and gives its tally, which is made on first use. No value may be below `least`.
bool use_attribute(Loader *loader, Attribute *attribute, Number least, const char *needed_by,
                   uint32_t *tally);

// Gives the tally of the attribute that `name`, in the node's text, stands for. `needed_by`, unless it
// is NULL, is the key that needs every actor to have it.
bool read_attribute(Loader *loader, const YamlNode *node, Slice name, const char *needed_by, uint32_t *tally);
// Gives the tally of `weight` for the `max_weight` at `node`. It refuses negative weights, so it must be the
// first to read them.
bool read_weights(Loader *loader, const YamlNode *node, uint32_t *tally);

// Explains why an actor lacks the key `meant`: if an unread attribute is spelt nearly like it, reports
// that and returns true. A NULL `actor` stands for any.
bool blame_misspelt_key(Loader *loader, const Symbol *actor, const char *meant);
