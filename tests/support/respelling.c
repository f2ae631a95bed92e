// Rewrites the text of a random puzzle, which has each actor, counter and rule on a line of its own.
#include "base/slice.h"
#include "base/writer.h"
#include "support/harness.h"
#include "support/puzzles.h"
#include "support/random_puzzle.h"

static RandomPuzzle written(Writer *out) {
    const char *text = writer_text(out);
    return (RandomPuzzle){text, puzzle_from_text(text)};
}

RandomPuzzle puzzle_renamed(RandomPuzzle random) {
    static const char *const names[] = {"man",   "wife", "goat", "chief", "tide",
                                        "tired", "west", "east", "isle",  NULL};
    static const char *const others[] = {"zwerg", "äffin", "man", "a", "ebb", "müde", "right", "left", "島"};
    Writer out = writer_to_memory(test_arena());
    for (const char *at = random.text, *end; *at; at = end) {
        for (end = at + 1; is_ascii_letter(*at) && is_ascii_letter(*end);)
            end++;
        int name = word_index(slice_between(at, end), names);
        Slice word = name < 0 ? slice_between(at, end) : slice_of(others[name]);
        write_bytes(&out, word.text, word.size);
    }
    return written(&out);
}

static void write_lines_backward(Writer *out, const char *first, const char *end) {
    if (first == end)
        return;
    const char *second = strchr(first, '\n') + 1;
    write_lines_backward(out, second, end);
    write_bytes(out, first, (size_t)(second - first));
}

// Every indented block is turned round, and so are the places after the first, where all start.
RandomPuzzle puzzle_reordered(RandomPuzzle random) {
    Writer out = writer_to_memory(test_arena());
    for (const char *at = random.text, *end; *at; at = end) {
        for (end = strchr(at, '\n') + 1; *at == ' ' && *end == ' ';)
            end = strchr(end, '\n') + 1;
        if (strncmp(at, "places:", strlen("places:")) != 0) {
            write_lines_backward(&out, at, end);
            continue;
        }
        write_text(&out, "places: [west");
        for (uint32_t place = random.puzzle->place_count; place-- > 1;)
            write_format(&out, ", %s", random.puzzle->places[place]);
        write_text(&out, "]\n");
    }
    return written(&out);
}

RandomPuzzle puzzle_with_rule(RandomPuzzle random, const char *rule) {
    Writer out = writer_to_memory(test_arena());
    write_format(&out, "%s  - %s\n", random.text, rule);
    return written(&out);
}
