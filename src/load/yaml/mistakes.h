// The mistakes found in one file. Reading goes on after a mistake, to find the others too.
//
// The reporting functions return false, so that a reader can report and give up in one statement.
#pragma once

#include "base/source.h"
#include "load/yaml/node.h"

enum { TICKS_PER_POLL = 4096 };

typedef struct {
    Arena *arena;
    const Source *source;
    Diagnostics found;
    size_t reports; // repeats included
    bool halted;    // by a limit, or by too many mistakes
    unsigned ticks;
} Mistakes;

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

bool mistake(Mistakes *mistakes, Position at, const char *format, ...) PRINTF_LIKE(3);
// Points at the byte `where` of a node's text.
bool mistake_in(Mistakes *mistakes, const YamlNode *node, const char *where, const char *format, ...)
    PRINTF_LIKE(4);
// For a limit that was passed, after which nothing more is read.
bool last_mistake(Mistakes *mistakes, Position at, const char *format, ...) PRINTF_LIKE(3);
bool too_many_steps(Mistakes *mistakes, Position at);
// For `62,5`, given the digits on either side of the comma.
Phrase decimal_comma_message(Slice whole, Slice fraction);

static inline bool mistakes_halted(const Mistakes *mistakes) {
    return mistakes->halted || budget_stopped(mistakes->arena->budget);
}

// For each round of a loop. It looks at the clock now and then.
static inline bool mistakes_allow_more(Mistakes *mistakes) {
    if (++mistakes->ticks % TICKS_PER_POLL == 0)
        budget_spent(mistakes->arena->budget);
    return !mistakes_halted(mistakes);
}

// Puts them in the order of the file.
void mistakes_sort(Mistakes *mistakes);
// Adds them to `errors` in the order of the file.
void mistakes_hand_over(Mistakes *mistakes, Diagnostics *errors);
