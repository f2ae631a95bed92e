// Pieces of text that need no NUL, and short phrases for messages that need no allocation.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    const char *text;
    size_t size;
} Slice;

static inline Slice slice_of(const char *text) {
    return (Slice){text, strlen(text)};
}

static inline Slice slice_between(const char *start, const char *end) {
    return (Slice){start, (size_t)(end - start)};
}

static inline Slice slice_after(Slice slice, size_t skipped) {
    return (Slice){slice.text + skipped, slice.size - skipped};
}

static inline bool is_digit(int character) {
    return character >= '0' && character <= '9';
}

static inline bool is_blank(int character) {
    return character == ' ' || character == '\t' || character == '\n' || character == '\r';
}

static inline int ascii_lower(int character) {
    return character >= 'A' && character <= 'Z' ? character | 0x20 : character;
}

static inline bool is_ascii_letter(int character) {
    return ascii_lower(character) >= 'a' && ascii_lower(character) <= 'z';
}

static inline bool slices_equal(Slice a, Slice b) {
    return a.size == b.size && memcmp(a.text, b.text, a.size) == 0;
}

static inline bool slices_equal_in_any_case(Slice a, Slice b) {
    if (a.size != b.size)
        return false;
    for (size_t i = 0; i < a.size; i++)
        if (ascii_lower(a.text[i]) != ascii_lower(b.text[i]))
            return false;
    return true;
}

// Whether the slice is the lower-case `word`, in any ASCII case.
static inline bool is_word(Slice slice, const char *word) {
    for (size_t i = 0; i < slice.size; i++)
        if (!word[i] || ascii_lower(slice.text[i]) != word[i])
            return false;
    return !word[slice.size];
}

// Of any script.
bool is_letter(int32_t character);
// Takes the first character off a text that is not empty; -1 for a byte that is not UTF-8.
int32_t take_character(Slice *text);
// The place of the slice among `words`, which end with NULL; or -1.
int word_index(Slice slice, const char *const words[]);
// The last such byte in the slice, or NULL.
const char *slice_find_last(Slice slice, char byte);
Slice slice_trimmed(Slice slice);
bool is_all_digits(Slice slice);

// Returned by value, so `excerpt(name).text` may stand among the arguments of a call.
typedef struct {
    char text[256];
} Phrase;

Phrase phrase(const char *format, ...) __attribute__((format(printf, 1, 2)));
// The text, cut short if it is long.
Phrase excerpt(Slice slice);
