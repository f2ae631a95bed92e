// From a node to a Term: parses it, looks up its names, and checks that each may stand where it does.
#pragma once

#include "load/expr/loader.h"

// A rule's own, and those of the ranges that nest inside an expression.
enum { MAX_VARIABLES = 2 * MAX_NESTING };

typedef struct RangeVariable {
    Slice name;
    uint32_t slot;
    const struct RangeVariable *outer;
} RangeVariable;

// The `i` of a family.
extern const RangeVariable member_number;

// Each may read all that those before it may.
typedef enum { SEES_CONSTANTS, SEES_PARTY, SEES_CROSSING, SEES_COST } Visibility;

typedef struct {
    const char *what; // is being read, for messages
    Visibility visibility;
    const RangeVariable *variables; // the innermost
} Scope;

bool read_syntax(Loader *loader, const YamlNode *node, Scope scope, Syntax *syntax);
// `variable` is set up as the next inside the scope's.
bool read_range(Loader *loader, const YamlNode *node, Scope scope, RangeVariable *variable, Syntax *syntax);
// A list of actors, families, groups and members, or one without brackets.
bool read_names(Loader *loader, const YamlNode *node, Scope scope, bool allows_others, SyntaxList *names);
