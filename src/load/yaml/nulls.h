// To YAML `Null` and `NULL` are no value, but a rule file may also use them as names. Which is meant can be
// settled only once the reader has the whole tree.
#pragma once

#include "load/yaml/node.h"

// Makes no value of `Null` and `NULL` where that is allowed. If the file may declare such a name, they
// stay text where a name may stand.
void settle_nulls(YamlNode *root, bool may_name_null);
