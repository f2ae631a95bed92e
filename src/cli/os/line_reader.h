// Reads a stream line by line, for `verify --batch`, in memory that follows the longest line and not the
// number of lines.
#pragma once

#include "base/slice.h"
#include "base/writer.h"

// Start with the first four fields set and the rest zero.
typedef struct {
    Arena *arena;
    int descriptor;
    size_t limit;    // on a line's bytes, without its line break
    Writer *answers; // flushed before each wait for input, for a caller who waits for each answer
    VECTOR(char) buffer;
    size_t taken;
    bool ended, skipping;
    int error; // an errno
} LineReader;

typedef struct {
    Slice text;    // it lasts until the next line is read
    bool too_long; // only its first part is given
} InputLine;

// False at the end, after an error in reading or answering, or if the arena ran out.
bool line_reader_next(LineReader *reader, InputLine *line);
