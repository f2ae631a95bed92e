// The loader, which turns a rule file into a Puzzle. This is the only header of it that other parts need.
//
// It works in two steps, so that one reading serves many sets of params. rule_file_read(), in yaml/, makes
// a tree of the bytes. rule_file_load() then reads the tree section by section (sections/), compiles each
// expression that it meets (expr/), and ends with the checks of the whole file that are in this folder.
//
// Either step returns NULL for an invalid file, having added to `errors`, or because the arena's budget ran
// out, which the caller looks at first.
#pragma once

#include "load/yaml/reader.h"
#include "puzzle/expectation.h"

// The loaded puzzle points into `file`. Of two overrides of one param, the later wins.
const Loaded *rule_file_load(Arena *arena, const RuleFile *file, Overrides overrides, Diagnostics *errors);

// The warnings to show for a load with these overrides, or for many loads when `loaded` is NULL. They are
// those of the file's own params, since other values may leave a sound rule with nothing to do. There
// are none if the file is invalid with those, or slow to load.
Diagnostics rule_file_warnings(Arena *arena, const RuleFile *file, const Loaded *loaded, Overrides overrides);
