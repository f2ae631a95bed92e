// The first step of loading: the bytes of a rule file become a tree of YAML nodes. Params play no part in
// it, so one reading serves any number of loads.
#pragma once

#include "base/source.h"

enum { MAX_FILE_SIZE = 16 << 20 };

// A file read as YAML. It is never changed afterwards, so threads may share it.
typedef struct RuleFile RuleFile;

// NULL for a file that is not YAML, having added to `errors`, or if the arena's budget runs out.
const RuleFile *rule_file_read(Arena *arena, const Source *source, Diagnostics *errors);
