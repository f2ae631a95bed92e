// Inside [ ] and { } every comma ends a value, so `{cost: max(a, b)}` and `{weight: 62,5}` are valid YAML
// with one key too many. The reader catches them as it completes a collection, where the pieces still stand
// side by side.
#pragma once

#include "load/yaml/mistakes.h"

// Reports values that a comma inside [ ] or { } has cut in two, drops their tails, and returns how many
// children are left.
size_t drop_comma_slips(Mistakes *mistakes, YamlNode *children, size_t count, YamlNodeKind parent);
