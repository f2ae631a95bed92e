// Rule files to puzzles, in two steps, so that one reading serves many sets of params.
//
// Either step returns NULL for an invalid file, having added to `errors`, or because the arena's
// budget ran out, which the caller looks at first.
#pragma once

#include "puzzle/puzzle.h"

enum { MAX_FILE_SIZE = 16 << 20 };

// The bytes of a file, as saved.
typedef struct {
    const char *path; // its stem names a puzzle that has no `name`
    const char *bytes;
    size_t size;
} Source;

// A param's new value, as typed after -D or in a row of `expect`.
typedef struct {
    const char *name;
    const char *value;
    Position at; // in the file, if it comes from there; else it is refused if nothing reads the param
} Override;

typedef struct {
    const Override *items;
    size_t count;
} Overrides;

typedef enum {
    FIGURE_SOLVABLE,
    FIGURE_CROSSINGS,
    FIGURE_COST,
    FIGURE_PLANS,
    FIGURE_STATES,
    FIGURE_COUNT
} Figure;

// One row of `expect`.
typedef struct {
    Position at;
    Overrides params;
    struct {
        const char *value; // "true", "false" or the shortest decimal spelling; NULL if not stated
        Position at;
    } figures[FIGURE_COUNT];
} Expectation;

// A file read as YAML. It is never changed afterwards, so threads may share it.
typedef struct RuleFile RuleFile;

const RuleFile *rule_file_read(Arena *arena, const Source *source, Diagnostics *errors);

typedef struct {
    Puzzle puzzle;
    const Expectation *expectations;
    size_t expectation_count;
    Diagnostics warnings; // of params and groups that nothing reads, and of rules that forbid nothing
} Loaded;

// The result points into `file`. Of two overrides of one param, the later wins.
const Loaded *rule_file_load(Arena *arena, const RuleFile *file, Overrides overrides, Diagnostics *errors);

// The warnings to show for a load with these overrides, or for many loads when `loaded` is NULL. They are
// those of the file's own params, since other values may leave a sound rule with nothing to do. There
// are none if the file is invalid with those, or slow to load.
Diagnostics rule_file_warnings(Arena *arena, const RuleFile *file, const Loaded *loaded, Overrides overrides);

// The line that a Position names, as UTF-8 without its line break; empty past the end. NULL if the
// budget runs out.
const char *source_line(Arena *arena, const Source *source, uint32_t line);
