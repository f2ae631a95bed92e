#include "load/yaml/surrogates.h"

#include <stdio.h>
#include <stdlib.h>

enum { PAIR_SIZE = 12 };

typedef struct SurrogatePair {
    Position at;
    char written[PAIR_SIZE + 1], stand_in[PAIR_SIZE + 1];
} SurrogatePair;

// The value of an escape `\uXXXX`; 0 for any other six characters.
static int32_t code_unit(const char *escape) {
    char digits[5] = {0};
    memcpy(digits, escape + 2, 4);
    bool is_escape = escape[0] == '\\' && escape[1] == 'u' && strspn(digits, "0123456789abcdefABCDEF") == 4;
    return is_escape ? (int32_t)strtol(digits, NULL, 16) : 0;
}

static bool read_pair(SourceCursor cursor, SurrogatePair *pair) {
    *pair = (SurrogatePair){.at = cursor.at};
    for (size_t i = 0; i < PAIR_SIZE && cursor.character > 0 && cursor.character < 0x80; i++) {
        pair->written[i] = (char)cursor.character;
        cursor_advance(&cursor);
    }
    int32_t high = code_unit(pair->written), low = code_unit(pair->written + PAIR_SIZE / 2);
    if (!is_high_surrogate(high) || !is_low_surrogate(low))
        return false;
    snprintf(pair->stand_in, sizeof pair->stand_in, "\\U%08X\\0", (unsigned)join_surrogates(high, low));
    return true;
}

// Overwrites ASCII characters, from the cursor's on. In UTF-16 one byte of each is 0, and stays so.
static void overwrite(char *bytes, const SourceCursor *cursor, const char *ascii) {
    size_t width = cursor->encoding == UTF8 ? 1 : 2;
    char *first = bytes + cursor->offset - (cursor->encoding == UTF16_LITTLE ? 2 : 1);
    for (size_t i = 0; ascii[i]; i++)
        first[i * width] = ascii[i];
}

bool surrogates_hide(Arena *arena, const Source *source, Surrogates *surrogates) {
    *surrogates = (Surrogates){.bytes = source->bytes};
    if (source->size == 0 || !memchr(source->bytes, '\\', source->size))
        return true;
    char *copy = NULL;
    size_t rounds = 0;
    for (SourceCursor cursor = cursor_at(source, (Position){1, 1}); cursor.character != END_OF_SOURCE;
         cursor_advance(&cursor)) {
        if (++rounds % CHARACTERS_PER_POLL == 0 && budget_spent(arena->budget))
            return false;
        if (cursor.character != '\\')
            continue;
        SurrogatePair pair;
        if (read_pair(cursor, &pair)) {
            if (!copy)
                surrogates->bytes = copy = arena_copy(arena, source->bytes, source->size, 1);
            if (!copy || !PUSH(arena, &surrogates->pairs, pair))
                return false;
            overwrite(copy, &cursor, pair.stand_in);
        }
        // What is escaped may be another backslash, which then starts no pair.
        cursor_advance(&cursor);
    }
    return true;
}

void surrogates_restore(Surrogates *surrogates, YamlNode *node, char *text, Position end) {
    bool is_unescaped = node->style == STYLE_DOUBLE_QUOTES;
    char *kept = text, *rest = text, *last = text + node->size;
    while (surrogates->pairs_passed < surrogates->pairs.count &&
           is_before(surrogates->pairs.items[surrogates->pairs_passed].at, end)) {
        const SurrogatePair *pair = &surrogates->pairs.items[surrogates->pairs_passed++];
        // Pairs in comments are in no text: before this one, or after the `|` of a block.
        if (is_before(pair->at, node->at) || (node->style == STYLE_BLOCK && pair->at.line == node->at.line))
            continue;
        char *found = is_unescaped ? memchr(rest, '\0', (size_t)(last - rest))
                                   : memmem(rest, (size_t)(last - rest), pair->stand_in, PAIR_SIZE);
        if (!found)
            continue;
        memmove(kept, rest, (size_t)(found - rest));
        kept += found - rest;
        rest = found + (is_unescaped ? 1 : PAIR_SIZE);
        if (!is_unescaped) {
            memcpy(kept, pair->written, PAIR_SIZE);
            kept += PAIR_SIZE;
        }
    }
    if (kept == rest)
        return;
    memmove(kept, rest, (size_t)(last - rest) + 1);
    node->size -= (uint32_t)(rest - kept);
}
