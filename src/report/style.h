// The colour and width of text for people. The command line picks a Style for each stream, and reports tint
// their text through it.
#pragma once

#include "base/writer.h"

typedef struct {
    bool color;
    size_t columns; // the terminal's width, or a fixed one for files and pipes
} Style;

typedef enum {
    TINT_NONE,
    TINT_BOLD,
    TINT_DIM,
    TINT_GOOD,
    TINT_BAD,
    TINT_WARNING,
    TINT_WATER,
    TINT_BOAT
} Tint;

// Colours what follows, up to TINT_NONE. It writes nothing without colour.
void write_tint(Writer *out, Style style, Tint tint);
// write_safe() in one tint.
void write_tinted(Writer *out, Style style, Tint tint, const char *text);
