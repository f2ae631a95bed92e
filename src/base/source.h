// An input file's bytes, and a cursor that finds lines and columns in them, so that an error can point at
// its place and quote its line. The cursor decodes and counts as libyaml does.
#pragma once

#include "base/diagnostic.h"
#include "base/writer.h"

// The bytes of a file, as saved.
typedef struct {
    const char *path; // its stem names a puzzle that has no `name`
    const char *bytes;
    size_t size;
} Source;

enum { END_OF_SOURCE = -1, CHARACTERS_PER_POLL = 1 << 16 };

typedef struct {
    const Source *source;
    enum { UTF8, UTF16_LITTLE, UTF16_BIG } encoding;
    size_t offset; // of the byte after `character`
    Position at;
    int32_t character; // the one at `at`; every kind of line break is '\n'
} SourceCursor;

// A cursor at a position, or short of it if the line or the file ends first.
SourceCursor cursor_at(const Source *source, Position at);
void cursor_advance(SourceCursor *cursor);
// Moves as cursor_at() would, but on from where it stands, so positions in the file's order take one walk.
void cursor_move(SourceCursor *cursor, Position at);
// Writes the cursor's character as UTF-8, and passes it.
void cursor_copy(SourceCursor *cursor, Writer *out);

Position position_of_byte(const Source *source, size_t offset);
// The line that a Position names, as UTF-8 without its line break; empty past the end. NULL if the
// budget runs out.
const char *source_line(Arena *arena, const Source *source, uint32_t line);

static inline bool is_high_surrogate(int32_t unit) {
    return unit >= 0xd800 && unit < 0xdc00;
}

static inline bool is_low_surrogate(int32_t unit) {
    return unit >= 0xdc00 && unit < 0xe000;
}

static inline int32_t join_surrogates(int32_t high, int32_t low) {
    return 0x10000 + ((high & 0x3ff) << 10 | (low & 0x3ff));
}
