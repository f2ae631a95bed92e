// The names in one rule's list may not share an actor. Only members change from case to case, so the
// rest are marked once, and a case costs no more than its members.
#pragma once

#include "load/expr/loader.h"

typedef struct {
    Loader *loader;
    const YamlNode *list;
    SyntaxList names;
    const Tally *largest_group; // is searched instead of marked; may be NULL
    uint32_t mark;
} Overlap;

bool check_fixed_names(Overlap *overlap);
// `values` are the names, expanded for one case.
bool check_members(const Overlap *overlap, const BoundedExpr *values);
