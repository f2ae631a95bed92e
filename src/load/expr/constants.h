// Reads the numbers of a rule file, such as a count or a capacity. Each may be any constant expression, so
// it is parsed and expanded like the rest.
#pragma once

#include "load/expr/loader.h"

// What a number is for, and which values it may have.
typedef struct {
    const char *what; // for messages
    bool is_whole;
    Number least;
} NumberKind;

#define ANY_NUMBER(what) ((NumberKind){(what), false, -NUMBER_LIMIT})
#define WHOLE_NUMBER(what, least) ((NumberKind){(what), true, (least)*NUMBER_ONE})

// Evaluates syntax that was read from `node`. `member` is the value of a family's `i`.
bool evaluate_constant(Loader *loader, const YamlNode *node, const Syntax *syntax, NumberKind kind,
                       uint32_t member, Number *number);
bool read_number(Loader *loader, const YamlNode *node, NumberKind kind, Number *number);
bool read_whole(Loader *loader, const YamlNode *node, const char *what, int64_t least, int64_t *whole);

// Fills owner->size numbers. For a family the node may use `i`, or be a list with a value per member.
bool read_member_numbers(Loader *loader, const YamlNode *node, NumberKind kind, const Symbol *owner,
                         Number *numbers);
// Whether a list has an item for each member. It may have more unless the size is a plain number.
bool fits_family(Loader *loader, const YamlNode *list, const char *what, const Symbol *family);
