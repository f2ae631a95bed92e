// One pass over the bytes, with no tree, so that a long plan needs little more memory than its crossings.
#include "planfile/scanner.h"

#include "base/invariant.h"
#include "base/source.h"
#include "base/text.h"

#include <string.h>
#include <utf8proc.h>

// What word processors, chat windows and other keyboards put in place of ASCII.
static const struct {
    const char *text;
    int mark;
} twins[] = {
    {"\u2018", '\''},
    {"\u2019", '\''},
    {"\u201c", '"'},
    {"\u201d", '"'},
    {"\u00a0", ' '},
    {"\u202f", ' '},
    {"\u3000", ' '},
    {"\u200b", ' '},
    {"\ufeff", ' '},
    {"\uff0c", ','},
    {"\u3001", ','},
    {"\uff1a", ':'},
    {"\u2022", '*'},
    {"\u2192", SCAN_RIGHT_ARROW},
    {"\u2190", SCAN_LEFT_ARROW},
};

static int twin_at(const char *at, const char *end, size_t *size) {
    for (size_t i = 0; i < sizeof twins / sizeof *twins; i++) {
        size_t length = strlen(twins[i].text);
        if (*at == twins[i].text[0] && length <= (size_t)(end - at) && !memcmp(at, twins[i].text, length)) {
            *size = length;
            return twins[i].mark;
        }
    }
    return (unsigned char)*at;
}

static inline int mark_at(const char *at, const char *end, size_t *size) {
    *size = at < end;
    if (at == end)
        return SCAN_END;
    return (unsigned char)*at < 0xc2 ? (unsigned char)*at : twin_at(at, end, size);
}

bool scan_fail(PlanScanner *scanner, const char *at, const char *format, ...) {
    if (scanner->fault)
        return false;
    va_list arguments;
    va_start(arguments, format);
    scanner->fault = arena_vformat(scanner->arena, format, arguments);
    va_end(arguments);
    scanner->fault_at = at;
    return false;
}

bool scan_expected(PlanScanner *scanner, const char *what) {
    int mark = scan_peek_in_line(scanner);
    const char *at = scanner->at;
    if (mark == SCAN_END || mark == '\n')
        return scan_fail(scanner, at, "expected %s, but the %s ends", what, mark == '\n' ? "line" : "text");
    int size = (int)character_size(at, (size_t)(scanner->end - at));
    return scan_fail(scanner, at, "expected %s, but found `%.*s`", what, size, at);
}

size_t leading_digits(Slice slice) {
    size_t size = 0;
    while (size < slice.size && is_digit(slice.text[size]))
        size++;
    return size;
}

Slice words_after(Slice slice, size_t size) {
    while (size < slice.size && slice.text[size] == ' ')
        size++;
    return slice_after(slice, size);
}

static bool starts_comment(const char *at, const char *end) {
    return *at == '#' || (*at == '/' && end - at > 1 && at[1] == '/');
}

int scan_peek_in_line(PlanScanner *scanner) {
    for (size_t size;; scanner->at += size) {
        int mark = mark_at(scanner->at, scanner->end, &size);
        if (mark == ' ' || mark == '\t' || mark == '`')
            continue;
        if (mark == SCAN_END || !starts_comment(scanner->at, scanner->end))
            return mark == '\r' ? '\n' : mark;
        while (scanner->at + size < scanner->end && scanner->at[size] != '\n' && scanner->at[size] != '\r')
            size++;
    }
}

int scan_peek(PlanScanner *scanner) {
    int mark;
    while ((mark = scan_peek_in_line(scanner)) == '\n')
        scanner->at++;
    return mark;
}

void scan_advance(PlanScanner *scanner) {
    size_t size;
    mark_at(scanner->at, scanner->end, &size);
    scanner->at += size;
}

bool scan_take(PlanScanner *scanner, int mark) {
    if (scan_peek(scanner) != mark)
        return false;
    scan_advance(scanner);
    return true;
}

static bool ends_words(int mark) {
    return mark < 0 || mark > 255 || (mark < 128 && strchr("[]{},:;=\"'`#/<>\r\n", mark));
}

Slice scan_words(PlanScanner *scanner) {
    scan_peek_in_line(scanner);
    const char *start = scanner->at, *stop = start, *end = scanner->end;
    for (size_t size, open = 0;; scanner->at += size) {
        const char *at = scanner->at;
        int mark = mark_at(at, end, &size);
        bool arrow = mark == '-' && end - at > 1 && (at[1] == '>' || at[1] == '-');
        if (ends_words(mark) || arrow || (mark == ')' && !open))
            return (Slice){start, (size_t)(stop - start)};
        open = open + (mark == '(') - (mark == ')');
        if (mark != ' ' && mark != '\t')
            stop = at + size;
    }
}

// The \uXXXX at `at`, or -1.
static int32_t code_unit(const char *at, const char *end) {
    if (end - at < 6 || at[0] != '\\' || at[1] != 'u')
        return -1;
    static const char digits[] = "0123456789abcdef";
    int32_t unit = 0;
    for (int i = 2; i < 6; i++) {
        const char *digit = at[i] < '0' ? NULL : strchr(digits, at[i] | 0x20);
        if (!digit)
            return -1;
        unit = unit * 16 + (int32_t)(digit - digits);
    }
    return unit;
}

// The character that the escape at `*at` stands for. One that JSON lacks stands for its own backslash.
static int32_t take_escape(const char **at, const char *end) {
    static const char letters[] = "\"'\\/bfnrt", meanings[] = "\"'\\/\b\f\n\r\t";
    int32_t unit = code_unit(*at, end);
    if (unit < 0) {
        const char *letter = memchr(letters, (*at)[1], sizeof letters - 1);
        *at += letter ? 2 : 1;
        return letter ? meanings[letter - letters] : '\\';
    }
    *at += 6;
    int32_t low = code_unit(*at, end);
    if (is_high_surrogate(unit) && is_low_surrogate(low)) {
        *at += 6;
        return join_surrogates(unit, low);
    }
    return unit && utf8proc_codepoint_valid(unit) ? unit : 0xfffd;
}

// No character is longer than its escape.
static bool unescape(PlanScanner *scanner, Slice *text) {
    if (!RESERVE(scanner->arena, &scanner->unescaped, text->size))
        return false;
    char *out = scanner->unescaped.items;
    for (const char *at = text->text, *end = at + text->size; at < end;) {
        if (*at == '\\' && end - at > 1)
            out += utf8proc_encode_char(take_escape(&at, end), (utf8proc_uint8_t *)out);
        else
            *out++ = *at++;
    }
    *text = (Slice){scanner->unescaped.items, (size_t)(out - scanner->unescaped.items)};
    return true;
}

// What stands between the quotes, escapes and all.
static bool scan_quoted(PlanScanner *scanner, int quote, Slice *text) {
    const char *opener = scanner->at;
    scan_advance(scanner);
    const char *start = scanner->at, *end = scanner->end;
    bool curly = *opener != quote;
    size_t size;
    for (const char *at = start; at < end && *at != '\n'; at += size) {
        size = 1;
        if (*at == quote || (curly && mark_at(at, end, &size) == quote)) {
            *text = (Slice){start, (size_t)(at - start)};
            scanner->at = at + size;
            return true;
        }
        size += *at == '\\' && end - at > 1;
    }
    return scan_fail(scanner, opener, "this quote is never closed");
}

static bool is_quote(int mark) {
    return mark == '"' || mark == '\'';
}

bool scan_text(PlanScanner *scanner, const char *what, Slice *text) {
    int mark = scan_peek_in_line(scanner);
    if (is_quote(mark))
        return scan_quoted(scanner, mark, text) &&
               (!memchr(text->text, '\\', text->size) || unescape(scanner, text));
    *text = scan_words(scanner);
    return text->size || scan_expected(scanner, what);
}

bool scan_squeeze(PlanScanner *scanner, Slice *text) {
    if (!RESERVE(scanner->arena, &scanner->squeezed, text->size + 1))
        return false;
    size_t kept = 0, size;
    for (const char *at = text->text, *end = at + text->size; at < end; at += size) {
        int mark = mark_at(at, end, &size);
        for (size_t i = 0; mark != ' ' && mark != '\t' && i < size; i++)
            scanner->squeezed.items[kept++] = at[i];
    }
    *text = (Slice){scanner->squeezed.items, kept};
    return true;
}

int closer_of(int mark) {
    return mark == '[' ? ']' : mark == '(' ? ')' : mark == '{' ? '}' : 0;
}

// Counts brackets instead of recursing, so no nesting is too deep.
static bool skip_brackets(PlanScanner *scanner) {
    const char *opener = scanner->at;
    size_t open = 0;
    do {
        int mark = scan_peek(scanner);
        Slice text;
        if (mark == SCAN_END)
            return scan_fail(scanner, opener, "this `%c` is never closed", *opener);
        if (!is_quote(mark))
            scan_advance(scanner);
        else if (!scan_quoted(scanner, mark, &text))
            return false;
        open = open + (closer_of(mark) != 0) - (mark == ']' || mark == ')' || mark == '}');
    } while (open);
    return true;
}

bool scan_value(PlanScanner *scanner, Slice *value) {
    int mark = scan_peek(scanner);
    const char *start = scanner->at;
    if (!closer_of(mark) && !is_quote(mark))
        return scan_text(scanner, "a value", value);
    if (!(is_quote(mark) ? scan_quoted(scanner, mark, value) : skip_brackets(scanner)))
        return false;
    *value = (Slice){start, (size_t)(scanner->at - start)};
    return true;
}

bool scan_list(PlanScanner *scanner, bool (*read_item)(void *context), void *context) {
    int closer = closer_of(scan_peek(scanner));
    assert(closer);
    const char *opener = scanner->at++;
    for (bool parted = true; !scan_take(scanner, closer); parted = scan_take(scanner, ',')) {
        if (scanner->at == scanner->end)
            return scan_fail(scanner, opener, "this `%c` is never closed", *opener);
        if (!parted)
            return scan_expected(scanner, closer == ']'   ? "`,` or `]`"
                                          : closer == ')' ? "`,` or `)`"
                                                          : "`,` or `}`");
        if (!read_item(context))
            return false;
    }
    return true;
}

bool scan_key(PlanScanner *scanner, Slice *key) {
    if (!scan_text(scanner, "a key", key))
        return false;
    if (!scan_take(scanner, ':'))
        return scan_expected(scanner, "`:`");
    scan_peek(scanner);
    return true;
}
