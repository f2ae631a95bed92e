// A name that is repeated adds up. Whether there are that many of the actor is for the referee to say.
#include "planfile/crew.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_ABOARD = 1000000000 };

static bool too_many(CrewReader *reader, const char *at) {
    return scan_fail(reader->scanner, at, "a count is past the limit of 1,000,000,000");
}

static bool parse_count(CrewReader *reader, Slice digits, const char *at, uint32_t *count) {
    uint64_t value = 0;
    for (size_t i = 0; i < digits.size; i++)
        if ((value = value * 10 + (uint64_t)(digits.text[i] - '0')) > MAX_ABOARD)
            return too_many(reader, at);
    *count = (uint32_t)value;
    return true;
}

static bool add(CrewReader *reader, uint32_t actor, uint32_t count) {
    return !count || PUSH(reader->scanner->arena, &reader->named, (Aboard){actor, count});
}

// Adds "lion", "2 lion" or "2 lions". It explains a failure only if `at` is set.
static bool add_counted(CrewReader *reader, Slice text, const char *at) {
    size_t digits = leading_digits(text);
    Slice name = words_after(text, digits);
    uint32_t actor, count = 1;
    if (digits && !name.size)
        return at && scan_fail(reader->scanner, at, "expected a name after the count");
    if (digits && !parse_count(reader, (Slice){text.text, digits}, at ? at : reader->scanner->at, &count))
        return false;
    if (find_actor(reader->scanner, reader->names, name, NULL, &actor))
        return add(reader, actor, count);
    if (count > 1 && name.text[name.size - 1] == 's' &&
        find_actor(reader->scanner, reader->names, (Slice){name.text, name.size - 1}, NULL, &actor))
        return add(reader, actor, count);
    return ((!digits || !count) && is_word(name, "nobody")) ||
           (at && find_actor(reader->scanner, reader->names, name, at, &actor));
}

static bool parts_names(char byte) {
    return byte == ' ' || byte == '\t' || byte == ',' || byte == '+' || byte == '&';
}

// Adds "farmer goat", "farmer and 2 lion" or "farmer + goat".
static bool add_each_word(CrewReader *reader, Slice text) {
    while (text.size) {
        size_t size = text.size - words_after(text, leading_digits(text)).size;
        while (size < text.size && !parts_names(text.text[size]))
            size++;
        Slice word = {text.text, size};
        if (size && !is_word(word, "and") && !add_counted(reader, word, NULL))
            return false;
        text = words_after(text, size ? size : 1);
    }
    return true;
}

// A blank may be a stray one inside a name, so the text is first tried whole.
static bool read_actor_names(void *context) {
    CrewReader *reader = context;
    const char *at = reader->scanner->at;
    Slice text;
    if (!scan_text(reader->scanner, "a name", &text))
        return false;
    text = words_after(text, 0);
    return add_counted(reader, text, NULL) || add_each_word(reader, text) || add_counted(reader, text, at);
}

static bool read_name_and_count(void *context) {
    CrewReader *reader = context;
    PlanScanner *scanner = reader->scanner;
    const char *at = scanner->at;
    uint32_t actor, count = 0;
    Slice name, digits;
    if (!scan_key(scanner, &name) || !find_actor(scanner, reader->names, name, at, &actor))
        return false;
    at = scanner->at;
    if (!scan_text(scanner, "a count", &digits))
        return false;
    size_t size = leading_digits(digits);
    if (!size || (size < digits.size && !is_word(words_after(digits, size), ".0")))
        return scan_fail(scanner, at, "a count must be a whole number, 0 or more");
    return parse_count(reader, (Slice){digits.text, size}, at, &count) && add(reader, actor, count);
}

bool crew_read_value(CrewReader *reader) {
    int mark = scan_peek_in_line(reader->scanner);
    if (!closer_of(mark))
        return read_actor_names(reader);
    return scan_list(reader->scanner, mark == '{' ? read_name_and_count : read_actor_names, reader);
}

bool crew_read_line(CrewReader *reader) {
    PlanScanner *scanner = reader->scanner;
    for (bool parted = true;;) {
        int mark = scan_peek_in_line(scanner);
        if (mark == '\n' || mark == ';' || mark == SCAN_END)
            return true;
        if (!parted)
            return scan_expected(scanner, "`,` or the end of the line");
        if (!crew_read_value(reader))
            return false;
        parted = scan_peek_in_line(scanner) == ',' && scan_take(scanner, ',');
    }
}

static int compare_actors(const void *a, const void *b) {
    uint32_t first = ((const Aboard *)a)->actor, second = ((const Aboard *)b)->actor;
    return (first > second) - (first < second);
}

bool crew_finish(CrewReader *reader, Crossing *crossing) {
    Aboard *named = reader->named.items;
    size_t count = reader->named.count, size = 0;
    reader->named.count = 0;
    if (count > 1)
        qsort(named, count, sizeof *named, compare_actors);
    for (size_t i = 0; i < count; i++) {
        if (!size || named[size - 1].actor != named[i].actor)
            named[size++] = named[i];
        else if ((named[size - 1].count += named[i].count) > MAX_ABOARD)
            return too_many(reader, reader->scanner->at);
    }
    crossing->crew = arena_copy(reader->scanner->arena, named, size, sizeof *named);
    crossing->crew_size = (uint32_t)size;
    return crossing->crew != NULL;
}
