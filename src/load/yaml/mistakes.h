// The list of errors, or of warnings, that every part of the loader adds to. Reading goes on after a
// mistake, to find the others too.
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
// Reports a mistake at the byte `where` of a node's text.
bool mistake_in(Mistakes *mistakes, const YamlNode *node, const char *where, const char *format, ...)
    PRINTF_LIKE(4);
// Reports a limit that was passed, after which nothing more is read.
bool last_mistake(Mistakes *mistakes, Position at, const char *format, ...) PRINTF_LIKE(3);
bool too_many_steps(Mistakes *mistakes, Position at);
// The message for `62,5`, given the digits on either side of the comma.
Phrase decimal_comma_message(Slice whole, Slice fraction);

static inline bool mistakes_halted(const Mistakes *mistakes) {
    return mistakes->halted || budget_stopped(mistakes->arena->budget);
}

// A loop asks this in each round. It looks at the clock now and then.
static inline bool mistakes_allow_more(Mistakes *mistakes) {
    if (++mistakes->ticks % TICKS_PER_POLL == 0)
        budget_spent(mistakes->arena->budget);
    return !mistakes_halted(mistakes);
}

// Puts the mistakes in the order of the file.
void mistakes_sort(Mistakes *mistakes);
// Adds the mistakes to `errors` in the order of the file.
void mistakes_hand_over(Mistakes *mistakes, Diagnostics *errors);
