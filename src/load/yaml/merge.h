// YAML's merge key, `<<`, which libyaml leaves alone. The reader applies it to each mapping that it
// completes.
#pragma once

#include "load/yaml/mistakes.h"

// Replaces `<<` in a mapping with the pairs that it brings.
void apply_merge(Mistakes *mistakes, YamlNode *map);
