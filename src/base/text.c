#include "base/text.h"

#include "base/slice.h"

#include <stdio.h>
#include <utf8proc.h>

enum { NOT_UTF8 = -1, ESCAPE_SIZE = 12, EMOJI_WIDTH = 2 };
enum { EMOJI_STYLE = 0xfe0f, KEYCAP = 0x20e3, FIRST_SKIN_TONE = 0x1f3fb, LAST_SKIN_TONE = 0x1f3ff };

typedef struct {
    int32_t code; // or NOT_UTF8
    size_t size;
} Character;

static Character first_character(const char *bytes, size_t size) {
    int32_t code;
    utf8proc_ssize_t used = utf8proc_iterate((const uint8_t *)bytes, (utf8proc_ssize_t)size, &code);
    return used > 0 ? (Character){code, (size_t)used} : (Character){NOT_UTF8, 1};
}

size_t character_size(const char *bytes, size_t size) {
    return first_character(bytes, size).size;
}

static bool is_plain(char byte) {
    return byte >= ' ' && byte <= '~';
}

static size_t plain_prefix(const char *bytes, size_t size) {
    size_t length = 0;
    while (length < size && is_plain(bytes[length]))
        length++;
    return length;
}

static bool is_control(int32_t code) {
    bool breaks_or_reorders = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return code < ' ' || (code >= 0x7f && code <= 0x9f) || breaks_or_reorders;
}

// 0 for a character that can stand as it is.
static size_t spell_out(Character character, char first_byte, char escape[ESCAPE_SIZE]) {
    int32_t code = character.code;
    if (!is_control(code))
        return 0;
    if (code == '\n' || code == '\r' || code == '\t')
        return (size_t)snprintf(escape, ESCAPE_SIZE, "\\%c", code == '\n' ? 'n' : code == '\r' ? 'r' : 't');
    if (character.size == 1)
        return (size_t)snprintf(escape, ESCAPE_SIZE, "\\x%02x", (unsigned char)first_byte);
    return (size_t)snprintf(escape, ESCAPE_SIZE, "\\u%04x", (unsigned)code);
}

void write_safe_bytes(Writer *out, const char *bytes, size_t size) {
    for (size_t at = 0;;) {
        size_t plain = plain_prefix(bytes + at, size - at);
        write_bytes(out, bytes + at, plain);
        at += plain;
        if (at == size)
            return;
        Character character = first_character(bytes + at, size - at);
        char escape[ESCAPE_SIZE];
        size_t length = spell_out(character, bytes[at], escape);
        write_bytes(out, length ? escape : bytes + at, length ? length : character.size);
        at += character.size;
    }
}

void write_safe(Writer *out, const char *text) {
    write_safe_bytes(out, text, strlen(text));
}

// As wcwidth() and terminals have it, in any locale. utf8proc differs over vowel signs that stand beside
// their letter, and over the parts of a Korean syllable that join its first.
static size_t character_width(int32_t code) {
    if ((code >= 0x1160 && code <= 0x11ff) || (code >= 0xd7b0 && code <= 0xd7ff))
        return 0;
    return utf8proc_category(code) == UTF8PROC_CATEGORY_MC ? 1 : (size_t)utf8proc_charwidth(code);
}

static bool is_pictograph(int32_t code) {
    return utf8proc_get_property(code)->boundclass == UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC;
}

// Whether `code`, later in the cluster that `first` opens, makes one emoji of it all.
static bool makes_emoji(int32_t first, int32_t code) {
    if (first == '#' || first == '*' || (first >= '0' && first <= '9'))
        return code == EMOJI_STYLE || code == KEYCAP;
    return is_pictograph(first) && (code == EMOJI_STYLE || is_pictograph(code) ||
                                    (code >= FIRST_SKIN_TONE && code <= LAST_SKIN_TONE));
}

// What a reader sees as one character, such as a letter with its marks, a flag or joined emoji.
typedef struct {
    size_t size, width;
} Cluster;

static Cluster first_cluster(const char *bytes, size_t size) {
    Character first = first_character(bytes, size);
    char escape[ESCAPE_SIZE];
    size_t spelt = spell_out(first, *bytes, escape);
    if (spelt)
        return (Cluster){first.size, spelt};
    Cluster cluster = {first.size, character_width(first.code)};
    bool is_emoji = false;
    for (int32_t previous = first.code, state = 0; cluster.size < size;) {
        Character next = first_character(bytes + cluster.size, size - cluster.size);
        if (is_control(next.code) || utf8proc_grapheme_break_stateful(previous, next.code, &state))
            break;
        is_emoji |= makes_emoji(first.code, next.code);
        cluster.width = is_emoji ? EMOJI_WIDTH : cluster.width + character_width(next.code);
        cluster.size += next.size;
        previous = next.code;
    }
    return cluster;
}

bool is_one_wide_glyph(const char *text) {
    size_t size = strlen(text);
    if (size == 0 || is_control(first_character(text, size).code))
        return false;
    Cluster cluster = first_cluster(text, size);
    return cluster.size == size && cluster.width == EMOJI_WIDTH;
}

size_t text_width_of_bytes(const char *bytes, size_t size) {
    if (plain_prefix(bytes, size) == size)
        return size;
    size_t width = 0;
    for (size_t at = 0; at < size;) {
        Cluster cluster = first_cluster(bytes + at, size - at);
        width += cluster.width;
        at += cluster.size;
    }
    return width;
}

static bool has_right_to_left(const char *bytes, size_t size) {
    for (size_t at = plain_prefix(bytes, size); at < size;) {
        Character character = first_character(bytes + at, size - at);
        int kind = character.code == NOT_UTF8 ? 0 : utf8proc_get_property(character.code)->bidi_class;
        if (kind == UTF8PROC_BIDI_CLASS_R || kind == UTF8PROC_BIDI_CLASS_AL || kind == UTF8PROC_BIDI_CLASS_AN)
            return true;
        at += character.size;
    }
    return false;
}

static bool parts_words(char byte) {
    return (unsigned char)byte < 0x80 && !is_ascii_letter(byte) && !is_digit(byte) && byte != '_';
}

void write_isolated_bytes(Writer *out, const char *bytes, size_t size) {
    static const char opening[] = {'\xe2', '\x81', '\xa8'}, closing[] = {'\xe2', '\x81', '\xa9'}; // FSI, PDI
    for (size_t at = 0, end; at < size; at = end) {
        for (end = at + 1; end < size && parts_words(bytes[end]) == parts_words(bytes[at]);)
            end++;
        bool needs_marks = has_right_to_left(bytes + at, end - at);
        if (needs_marks)
            write_bytes(out, opening, sizeof opening);
        write_safe_bytes(out, bytes + at, end - at);
        if (needs_marks)
            write_bytes(out, closing, sizeof closing);
    }
}

void write_isolated(Writer *out, const char *text) {
    write_isolated_bytes(out, text, strlen(text));
}

size_t text_width(const char *text) {
    return text_width_of_bytes(text, strlen(text));
}

static void write_json_character(Writer *out, const char *bytes, Character character) {
    int32_t code = character.code;
    if (code == '"' || code == '\\' || code == '\n') {
        write_char(out, '\\');
        write_bytes(out, code == '\n' ? "n" : bytes, 1);
    } else if (is_control(code)) {
        write_format(out, "\\u%04x", code == NOT_UTF8 ? 0xfffdU : (unsigned)code);
    } else {
        write_bytes(out, bytes, character.size);
    }
}

void write_json_characters(Writer *out, const char *bytes, size_t size) {
    for (const char *end = bytes + size; bytes < end;) {
        size_t step = 0;
        while (bytes + step < end && is_plain(bytes[step]) && bytes[step] != '"' && bytes[step] != '\\')
            step++;
        if (step > 0) {
            write_bytes(out, bytes, step);
        } else {
            Character character = first_character(bytes, (size_t)(end - bytes));
            write_json_character(out, bytes, character);
            step = character.size;
        }
        bytes += step;
    }
}

// Nearly every key and name needs no escape and fits the buffer, so it is checked and copied in one pass.
static bool copy_plain_json_string(Writer *out, const char *text) {
    size_t room = out->buffer.capacity - out->buffer.count;
    if (room == 0)
        return false;
    char *copy = out->buffer.items + out->buffer.count;
    for (size_t size = 0; size + 2 < room; size++) {
        char byte = text[size];
        if (!is_plain(byte) || byte == '"' || byte == '\\') {
            if (byte != '\0')
                return false;
            copy[0] = copy[size + 1] = '"';
            out->buffer.count += size + 2;
            return true;
        }
        copy[size + 1] = byte;
    }
    return false;
}

void write_json_string(Writer *out, const char *text) {
    if (!text) {
        write_text(out, "null");
    } else if (!copy_plain_json_string(out, text)) {
        write_char(out, '"');
        write_json_characters(out, text, strlen(text));
        write_char(out, '"');
    }
}

void write_repeated(Writer *out, char byte, size_t count) {
    char run[64];
    memset(run, byte, sizeof run);
    for (; count > sizeof run; count -= sizeof run)
        write_bytes(out, run, sizeof run);
    write_bytes(out, run, count);
}

void write_counted(Writer *out, uint64_t count, const char *noun) {
    write_unsigned(out, count);
    write_char(out, ' ');
    write_text(out, noun);
    if (count != 1)
        write_char(out, 's');
}
