#include "load/yaml/mistakes.h"

#include "base/source.h"

// Aliases can make one mistake be found again and again, so reports have a cap of their own.
enum { MAX_MISTAKES = 30, MAX_REPORTS = 4 * MAX_MISTAKES };

static bool is_repeat(const Mistakes *mistakes, Diagnostic new) {
    for (size_t i = 0; i < mistakes->found.count; i++) {
        Diagnostic old = mistakes->found.items[i];
        if (old.at.line == new.at.line &&
            old.at.column == new.at.column &&strcmp(old.message, new.message) == 0)
            return true;
    }
    return false;
}

static void record(Mistakes *mistakes, Position at, const char *message) {
    Diagnostic diagnostic = {at, message};
    if (message && !is_repeat(mistakes, diagnostic))
        (void)PUSH(mistakes->arena, &mistakes->found, diagnostic);
    if (++mistakes->reports == MAX_REPORTS || mistakes->found.count == MAX_MISTAKES)
        mistakes->halted = true;
    // To place a mistake may have taken a walk through the whole file.
    budget_spent(mistakes->arena->budget);
}

static void vrecord(Mistakes *mistakes, Position at, const char *format, va_list arguments)
    __attribute__((format(printf, 3, 0)));

static void vrecord(Mistakes *mistakes, Position at, const char *format, va_list arguments) {
    if (!mistakes_halted(mistakes))
        record(mistakes, at, arena_vformat(mistakes->arena, format, arguments));
}

bool mistake(Mistakes *mistakes, Position at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vrecord(mistakes, at, format, arguments);
    va_end(arguments);
    return false;
}

bool last_mistake(Mistakes *mistakes, Position at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vrecord(mistakes, at, format, arguments);
    va_end(arguments);
    mistakes->halted = true;
    return false;
}

bool too_many_steps(Mistakes *mistakes, Position at) {
    return last_mistake(mistakes, at,
                        "the file passes the limit of 10^7 (10,000,000) nodes and loop steps once aliases, "
                        "groups and `for` are expanded");
}

Phrase decimal_comma_message(Slice whole, Slice fraction) {
    Phrase left = excerpt(whole), right = excerpt(fraction);
    if (fraction.size == 3)
        return phrase("a number holds no comma: write `%s%s`, or `%s.%s` for a decimal", left.text,
                      right.text, left.text, right.text);
    return phrase("a decimal takes a point, not a comma: write `%s.%s`", left.text, right.text);
}

static void skip_blanks(SourceCursor *cursor) {
    while (is_blank(cursor->character))
        cursor_advance(cursor);
}

// Passes any anchor and tag, and then the opening quote or the header of a block.
static void enter_text(SourceCursor *cursor, YamlStyle style) {
    while (cursor->character == '&' || cursor->character == '!') {
        while (cursor->character != END_OF_SOURCE && !is_blank(cursor->character))
            cursor_advance(cursor);
        skip_blanks(cursor);
    }
    while (style == STYLE_BLOCK && cursor->character != END_OF_SOURCE && cursor->character != '\n')
        cursor_advance(cursor);
    if (style != STYLE_PLAIN)
        cursor_advance(cursor);
}

// Passes the spelling of one character, and tells whether that is a blank.
static bool pass_character(SourceCursor *cursor, YamlStyle style) {
    int32_t first = cursor->character;
    cursor_advance(cursor);
    if (style == STYLE_SINGLE_QUOTES && first == '\'')
        cursor_advance(cursor);
    if (style != STYLE_DOUBLE_QUOTES || first != '\\')
        return is_blank(first);
    int32_t letter = cursor->character;
    cursor_advance(cursor);
    int digits = letter == 'x' ? 2 : letter == 'u' ? 4 : letter == 'U' ? 8 : 0;
    uint32_t code = 0;
    for (int i = 0; i < digits; i++, cursor_advance(cursor))
        code =
            code * 16 + (uint32_t)(is_digit(cursor->character) ? cursor->character - '0'
                                                               : ascii_lower(cursor->character) - 'a' + 10);
    if (is_high_surrogate((int32_t)code))
        return pass_character(cursor, style);
    return digits ? is_blank((int)code) : is_blank(letter) || letter == 'n' || letter == 't' || letter == 'r';
}

// Quoting and folding change blanks, but keep all other characters and their order: so the nth of
// those in the value is the nth in the file.
static Position position_within(const Source *source, const YamlNode *node, const char *where) {
    assert(where >= node->text && where <= node->text + node->size);
    size_t visible = 0;
    for (const char *byte = node->text; byte < where; byte++)
        visible += !is_blank(*byte) && (*byte & 0xc0) != 0x80;
    SourceCursor cursor = cursor_at(source, node->at);
    enter_text(&cursor, node->style);
    while (visible > 0 && cursor.character != END_OF_SOURCE)
        visible -= !pass_character(&cursor, node->style);
    if (!*where || is_blank(*where))
        return cursor.at;
    for (;;) {
        Position at = cursor.at;
        if (!pass_character(&cursor, node->style))
            return at;
    }
}

bool mistake_in(Mistakes *mistakes, const YamlNode *node, const char *where, const char *format, ...) {
    if (mistakes_halted(mistakes))
        return false;
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vformat(mistakes->arena, format, arguments);
    va_end(arguments);
    if (node->style != STYLE_OVERRIDE)
        record(mistakes, position_within(mistakes->source, node, where), message);
    else if (message)
        mistake(mistakes, node->at, "in the param value `%s`: %s", excerpt(node_text(node)).text, message);
    return false;
}

void mistakes_sort(Mistakes *mistakes) {
    Diagnostic *found = mistakes->found.items;
    size_t count = mistakes->found.count;
    for (size_t i = 1; i < count; i++)
        for (size_t j = i; j > 0 && is_before(found[j].at, found[j - 1].at); j--) {
            Diagnostic earlier = found[j];
            found[j] = found[j - 1];
            found[j - 1] = earlier;
        }
}

void mistakes_hand_over(Mistakes *mistakes, Diagnostics *errors) {
    size_t count = mistakes->found.count;
    assert(count <= MAX_MISTAKES);
    mistakes_sort(mistakes);
    for (size_t i = 0; i < count; i++)
        (void)PUSH(mistakes->arena, errors, mistakes->found.items[i]);
    if (count == MAX_MISTAKES)
        (void)PUSH(mistakes->arena, errors,
                   (Diagnostic){.message = "too many mistakes to list: mend these first"});
}
