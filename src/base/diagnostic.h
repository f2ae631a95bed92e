// An error or a warning about an input file, with its place. Readers collect these, and reports print them.
#pragma once

#include "base/arena.h"

// Counted from 1; a column counts code points. Line 0 means that there is no place to point at.
typedef struct {
    uint32_t line, column;
} Position;

static inline bool is_before(Position a, Position b) {
    return a.line != b.line ? a.line < b.line : a.column < b.column;
}

typedef struct {
    Position at;
    const char *message; // names the cause and, where there is one, the mend; may quote raw input
} Diagnostic;

typedef VECTOR(Diagnostic) Diagnostics;
