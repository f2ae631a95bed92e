// Open brackets are kept in a list instead of on the stack, so no nesting is too deep.
#include "base/json/json_text.h"

#include "base/text.h"

typedef struct {
    Writer *out;
    Slice rest;
    VECTOR(char) closers;
} Copier;

static bool copy_one_of(Copier *copier, const char *bytes) {
    if (copier->rest.size == 0 || !*copier->rest.text || !strchr(bytes, *copier->rest.text))
        return false;
    write_char(copier->out, *copier->rest.text);
    copier->rest = slice_after(copier->rest, 1);
    return true;
}

static void copy_blanks(Copier *copier) {
    while (copier->rest.size > 0 && is_blank(*copier->rest.text)) {
        write_char(copier->out, *copier->rest.text == '\t' ? '\t' : ' ');
        copier->rest = slice_after(copier->rest, 1);
    }
}

static bool copy_mark(Copier *copier, char mark) {
    copy_blanks(copier);
    return copy_one_of(copier, (char[]){mark, '\0'});
}

static bool copy_digits(Copier *copier) {
    bool has_any = false;
    while (copy_one_of(copier, "0123456789"))
        has_any = true;
    return has_any;
}

static bool copy_number(Copier *copier) {
    copy_one_of(copier, "-");
    if (!(copy_one_of(copier, "0") || copy_digits(copier)) ||
        (copy_one_of(copier, ".") && !copy_digits(copier)))
        return false;
    if (!copy_one_of(copier, "eE"))
        return true;
    copy_one_of(copier, "+-");
    return copy_digits(copier);
}

static bool copy_escape(Copier *copier) {
    if (!copy_one_of(copier, "u"))
        return copy_one_of(copier, "\"\\/bfnrt");
    int digits = 0;
    while (digits < 4 && copy_one_of(copier, "0123456789abcdefABCDEF"))
        digits++;
    return digits == 4;
}

static bool copy_rest_of_string(Copier *copier) {
    while (!copy_one_of(copier, "\"")) {
        if (copy_one_of(copier, "\\")) {
            if (!copy_escape(copier))
                return false;
            continue;
        }
        const char *start = copier->rest.text;
        if (copier->rest.size == 0 || take_character(&copier->rest) < ' ')
            return false;
        write_json_characters(copier->out, start, (size_t)(copier->rest.text - start));
    }
    return true;
}

static bool copy_scalar(Copier *copier) {
    static const char *const words[] = {"true", "false", "null"};
    if (copy_mark(copier, '"'))
        return copy_rest_of_string(copier);
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        size_t size = strlen(words[i]);
        if (size <= copier->rest.size && memcmp(copier->rest.text, words[i], size) == 0) {
            write_text(copier->out, words[i]);
            copier->rest = slice_after(copier->rest, size);
            return true;
        }
    }
    return copy_number(copier);
}

// 0 outside any brackets.
static char awaited_closer(const Copier *copier) {
    return (char)(copier->closers.count > 0 ? copier->closers.items[copier->closers.count - 1] : 0);
}

// Goes in through any keys and opening brackets, as far as a value that holds no other.
static bool copy_down_to_leaf(Copier *copier) {
    for (;;) {
        if (awaited_closer(copier) == '}' &&
            !(copy_mark(copier, '"') && copy_rest_of_string(copier) && copy_mark(copier, ':')))
            return false;
        char closer = (char)(copy_mark(copier, '[') ? ']' : copy_mark(copier, '{') ? '}' : 0);
        if (!closer)
            return copy_scalar(copier);
        if (copy_mark(copier, closer))
            return true;
        if (!PUSH(copier->out->arena, &copier->closers, closer))
            return false;
    }
}

bool json_text_copy(Writer *out, Slice text) {
    Copier copier = {.out = out, .rest = text};
    while (copy_down_to_leaf(&copier)) {
        while (copier.closers.count > 0 && copy_mark(&copier, awaited_closer(&copier)))
            copier.closers.count--;
        if (copier.closers.count == 0 || !copy_mark(&copier, ','))
            return copier.closers.count == 0 && slice_trimmed(copier.rest).size == 0;
    }
    return false;
}
