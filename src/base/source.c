#include "base/source.h"

#include <utf8proc.h>

enum { BYTE_ORDER_MARK = 0xfeff, REPLACEMENT = 0xfffd };

static int32_t take_utf16_unit(SourceCursor *cursor) {
    const uint8_t *bytes = (const uint8_t *)cursor->source->bytes + cursor->offset;
    if (cursor->source->size - cursor->offset < 2) {
        cursor->offset = cursor->source->size;
        return REPLACEMENT;
    }
    cursor->offset += 2;
    return cursor->encoding == UTF16_BIG ? bytes[0] << 8 | bytes[1] : bytes[1] << 8 | bytes[0];
}

static int32_t take_utf16(SourceCursor *cursor) {
    int32_t unit = take_utf16_unit(cursor);
    if (!is_high_surrogate(unit))
        return is_low_surrogate(unit) ? REPLACEMENT : unit;
    int32_t low = take_utf16_unit(cursor);
    return is_low_surrogate(low) ? join_surrogates(unit, low) : REPLACEMENT;
}

static int32_t take_code_point(SourceCursor *cursor) {
    size_t left = cursor->source->size - cursor->offset;
    if (left == 0)
        return END_OF_SOURCE;
    if (cursor->encoding != UTF8)
        return take_utf16(cursor);
    const uint8_t *bytes = (const uint8_t *)cursor->source->bytes + cursor->offset;
    int32_t character = *bytes;
    utf8proc_ssize_t size =
        character < 0x80 ? 1 : utf8proc_iterate(bytes, (utf8proc_ssize_t)left, &character);
    cursor->offset += size > 0 ? (size_t)size : 1;
    return size > 0 ? character : REPLACEMENT;
}

static void load_character(SourceCursor *cursor) {
    int32_t character = take_code_point(cursor);
    size_t after = cursor->offset;
    if (character == '\r' && take_code_point(cursor) != '\n')
        cursor->offset = after;
    bool is_break = character == '\r' || character == 0x85 || character == 0x2028 || character == 0x2029;
    cursor->character = is_break ? '\n' : character;
}

void cursor_advance(SourceCursor *cursor) {
    if (cursor->character == '\n')
        cursor->at = (Position){cursor->at.line + 1, 1};
    else if (cursor->character != END_OF_SOURCE)
        cursor->at.column++;
    load_character(cursor);
}

static SourceCursor cursor_at_start(const Source *source) {
    SourceCursor cursor = {.source = source, .at = {1, 1}};
    if (source->size >= 2 && memcmp(source->bytes, "\xff\xfe", 2) == 0)
        cursor.encoding = UTF16_LITTLE;
    if (source->size >= 2 && memcmp(source->bytes, "\xfe\xff", 2) == 0)
        cursor.encoding = UTF16_BIG;
    load_character(&cursor);
    if (cursor.character == BYTE_ORDER_MARK)
        load_character(&cursor);
    return cursor;
}

static bool ends_line(const uint8_t *byte, size_t left) {
    if (*byte == '\n' || *byte == '\r')
        return *byte == '\n' || left == 1 || byte[1] != '\n';
    if (*byte == 0x85)
        return byte[-1] == 0xc2;
    return (*byte == 0xa8 || *byte == 0xa9) && byte[-1] == 0x80 && byte[-2] == 0xe2;
}

// Every error walks the file up to its line, so UTF-8 gets there without being decoded.
static void skip_lines(SourceCursor *cursor, uint32_t wanted) {
    const uint8_t *bytes = (const uint8_t *)cursor->source->bytes;
    size_t size = cursor->source->size, start = 0;
    uint32_t line = cursor->at.line + (cursor->character == '\n');
    for (size_t offset = cursor->offset; line < wanted && offset < size; offset++)
        if (ends_line(bytes + offset, size - offset)) {
            line++;
            start = offset + 1;
        }
    if (start > 0) {
        cursor->offset = start;
        cursor->at = (Position){line, 1};
        load_character(cursor);
    }
}

void cursor_move(SourceCursor *cursor, Position at) {
    if (is_before(at, cursor->at))
        *cursor = cursor_at_start(cursor->source);
    // Two bytes in, ends_line() may look behind.
    while (cursor->offset < 2 && cursor->at.line < at.line && cursor->character != END_OF_SOURCE)
        cursor_advance(cursor);
    if (cursor->encoding == UTF8)
        skip_lines(cursor, at.line);
    while (cursor->at.line < at.line && cursor->character != END_OF_SOURCE)
        cursor_advance(cursor);
    while (cursor->at.column < at.column && cursor->character != END_OF_SOURCE && cursor->character != '\n')
        cursor_advance(cursor);
}

SourceCursor cursor_at(const Source *source, Position at) {
    SourceCursor cursor = cursor_at_start(source);
    cursor_move(&cursor, at);
    return cursor;
}

void cursor_copy(SourceCursor *cursor, Writer *out) {
    uint8_t bytes[4];
    // A NUL would end the text early.
    utf8proc_ssize_t size = utf8proc_encode_char(cursor->character ? cursor->character : REPLACEMENT, bytes);
    write_bytes(out, (const char *)bytes, (size_t)size);
    cursor_advance(cursor);
}

Position position_of_byte(const Source *source, size_t offset) {
    SourceCursor cursor = cursor_at_start(source);
    while (cursor.offset <= offset && cursor.character != END_OF_SOURCE)
        cursor_advance(&cursor);
    return cursor.at;
}

const char *source_line(Arena *arena, const Source *source, uint32_t line) {
    if (budget_spent(arena->budget))
        return NULL;
    Writer out = writer_to_memory(arena);
    SourceCursor cursor = cursor_at(source, (Position){line, 1});
    while (line > 0 && cursor.character != END_OF_SOURCE && cursor.character != '\n' && !out.error) {
        if (cursor.at.column % CHARACTERS_PER_POLL == 0 && budget_spent(arena->budget))
            return NULL;
        cursor_copy(&cursor, &out);
    }
    return writer_text(&out);
}
