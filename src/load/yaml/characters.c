#include "load/yaml/characters.h"

#include "base/writer.h"

#include <stdlib.h>
#include <utf8proc.h>

// Unicode's stream-safe limit. Composing takes time that is quadratic in a run of marks.
enum { MAX_MARKS_IN_A_ROW = 30, PIECE_SIZE = 1 << 16 };

static bool is_any_digit(int32_t character) {
    return character < 0x80 ? is_digit(character) : utf8proc_category(character) == UTF8PROC_CATEGORY_ND;
}

static bool is_mark(int32_t character) {
    return character >= 0x80 && (utf8proc_category(character) == UTF8PROC_CATEGORY_MN ||
                                 utf8proc_category(character) == UTF8PROC_CATEGORY_MC);
}

static bool is_alphanumeric(int32_t character) {
    return is_letter(character) || character == '_' || is_any_digit(character);
}

// Persian and the Indic scripts spell with the zero-width non-joiner and joiner. One stands inside a
// word, or ends it after a mark, as in Malayalam.
static bool is_joiner_in_word(int32_t before, int32_t character, Slice after) {
    if (character != 0x200c && character != 0x200d)
        return false;
    int32_t next = after.size > 0 ? take_character(&after) : 0;
    return is_mark(before) || (is_alphanumeric(before) && (is_alphanumeric(next) || is_mark(next)));
}

size_t word_size(Slice text) {
    size_t size = 0;
    int marks = MAX_MARKS_IN_A_ROW;
    int32_t before = 0;
    for (Slice rest = text; rest.size > 0; size = text.size - rest.size) {
        int32_t character = take_character(&rest);
        if (is_alphanumeric(character))
            marks = 0;
        else if (!(is_mark(character) || is_joiner_in_word(before, character, rest)) ||
                 marks++ == MAX_MARKS_IN_A_ROW)
            break;
        before = character;
    }
    return size;
}

size_t name_size(Slice text) {
    Slice rest = text;
    return text.size == 0 || is_any_digit(take_character(&rest)) ? 0 : word_size(text);
}

// Composing never reaches across graphemes, so a long name may be cut between two, to look at the clock.
static size_t piece_size(Slice text) {
    if (text.size <= PIECE_SIZE)
        return text.size;
    Slice rest = slice_after(text, PIECE_SIZE);
    while (rest.size > 0 && (rest.text[0] & 0xc0) == 0x80)
        rest = slice_after(rest, 1);
    for (int32_t before = -1; rest.size > 0;) {
        size_t size = text.size - rest.size;
        int32_t character = take_character(&rest);
        if (before >= 0 && character >= 0 && utf8proc_grapheme_break(before, character))
            return size;
        before = character;
    }
    return text.size;
}

static bool write_composed(Writer *out, Slice text) {
    uint8_t *mapped = NULL;
    utf8proc_ssize_t size = utf8proc_map((const uint8_t *)text.text, (utf8proc_ssize_t)text.size, &mapped,
                                         UTF8PROC_STABLE | UTF8PROC_COMPOSE);
    if (size == UTF8PROC_ERROR_NOMEM)
        budget_stop(out->arena->budget, STOP_MEMORY);
    if (size >= 0)
        write_bytes(out, (const char *)mapped, (size_t)size);
    free(mapped);
    return size >= 0 && !out->error;
}

Slice composed(Arena *arena, Slice name) {
    size_t ascii = 0;
    while (ascii < name.size && (uint8_t)name.text[ascii] < 0x80)
        ascii++;
    if (ascii == name.size)
        return name;
    Arena scratch = arena_new(arena->budget);
    Writer out = writer_to_memory(&scratch);
    bool is_whole = true;
    for (Slice rest = name; rest.size > 0 && is_whole;) {
        size_t size = piece_size(rest);
        is_whole = write_composed(&out, (Slice){rest.text, size}) && !budget_spent(arena->budget);
        rest = slice_after(rest, size);
    }
    Slice result = {out.buffer.items, out.buffer.count};
    result.text =
        !is_whole || slices_equal(result, name) ? NULL : arena_text(arena, result.text, result.size);
    arena_free(&scratch);
    return result.text ? result : name;
}

static const struct {
    int32_t first, last;
    const char *what, *mend;
} look_alikes[] = {
    {0x2018, 0x201b, "a curly quote", "'"},
    {0x201c, 0x201f, "a curly quote", "\""},
    {0x2010, 0x2015, "a typographic dash", "-"},
    {0x2212, 0x2212, "a typographic minus", "-"},
    {0x2022, 0x2022, "a bullet", "-"},
    {0x2026, 0x2026, "an ellipsis", ".."},
    {0x3001, 0x3001, "a full-width comma", ","},
    {0x3002, 0x3002, "a full-width stop", "."},
    {0x060c, 0x060c, "an Arabic comma", ","},
    {0x00d7, 0x00d7, "a mathematical sign", "*"},
    {0x00f7, 0x00f7, "a mathematical sign", "//"},
    {0x2260, 0x2260, "a mathematical sign", "!="},
    {0x2264, 0x2264, "a mathematical sign", "<="},
    {0x2265, 0x2265, "a mathematical sign", ">="},
};

// The advice for a look-alike; empty for any other character.
static Phrase look_alike(int32_t character, Slice spelt) {
    unsigned code = (unsigned)character;
    for (size_t i = 0; i < sizeof look_alikes / sizeof *look_alikes; i++)
        if (character >= look_alikes[i].first && character <= look_alikes[i].last)
            return phrase("`%s` (U+%04X) is %s: type `%s` instead", excerpt(spelt).text, code,
                          look_alikes[i].what, look_alikes[i].mend);
    if (character >= 0xff01 && character <= 0xff5e)
        return phrase("`%s` (U+%04X) is a full-width character: type `%c` instead", excerpt(spelt).text, code,
                      character - 0xff01 + '!');
    if (utf8proc_category(character) == UTF8PROC_CATEGORY_ZS) {
        bool never_breaks = character == 0xa0 || character == 0x2007 || character == 0x202f;
        const char *kind = never_breaks ? "no-break" : character == 0x3000 ? "full-width" : "typographic";
        return phrase("U+%04X is a %s space: type an ordinary space instead", code, kind);
    }
    if (utf8proc_category(character) == UTF8PROC_CATEGORY_CF)
        return phrase("U+%04X is an invisible character: delete it", code);
    return (Phrase){""};
}

const char *find_look_alike(Slice text) {
    for (int32_t before = 0; text.size > 0;) {
        const char *start = text.text;
        int32_t character = take_character(&text);
        if (character >= 0x80 && !is_joiner_in_word(before, character, text) &&
            look_alike(character, slice_between(start, text.text)).text[0])
            return start;
        before = character;
    }
    return NULL;
}

Phrase describe_look_alike(const char *character) {
    Slice rest = {character, strnlen(character, 4)};
    int32_t code = take_character(&rest);
    return look_alike(code, slice_between(character, rest.text));
}
