// Lists, people and quoted text, kept short enough to read whatever the size of the puzzle.
#include "report/words/phrases.h"

#include "base/text.h"
#include "base/word_list.h"
#include "planfile/notation.h"

#include <ctype.h>

enum { LONGEST_ROLL_CALL = 16, SHORTEST_RUN = 9 };

void write_prose(Writer *out, const char *text, size_t size) {
    const char *gap = "";
    for (size_t at = 0; at < size; at++) {
        size_t first = at;
        while (at < size && !isspace((unsigned char)text[at]))
            at++;
        if (at > first) {
            write_text(out, gap);
            write_safe_bytes(out, text + first, at - first);
            gap = " ";
        }
    }
}

void write_because(Writer *out, const char *because) {
    if (!because || !*because)
        return;
    write_text(out, " (");
    write_prose(out, because, strlen(because));
    write_char(out, ')');
}

void write_decimal(Writer *out, Number number) {
    char text[NUMBER_TEXT_SIZE];
    write_text(out, number_text(number, text));
}

void write_places(Writer *out, const Puzzle *puzzle, PlaceSet places, const char *last_word) {
    size_t count = (size_t)__builtin_popcountll(places);
    for (size_t i = 0; i < count && write_list_separator(out, i, count, last_word); i++, places &= places - 1)
        write_text(out, puzzle->places[__builtin_ctzll(places)]);
}

void write_tally_members(Writer *out, const Puzzle *puzzle, const Tally *tally, const char *last_word) {
    write_text(out, tally->size ? "" : "nobody");
    for (uint32_t i = 0; i < tally->size && write_list_separator(out, i, tally->size, last_word); i++) {
        if (tally->kind == TALLY_OF_ATTRIBUTE) {
            write_decimal(out, tally->weights[i] * (tally->in_thousandths ? 1 : NUMBER_ONE));
            write_text(out, " for ");
        }
        write_text(out, puzzle->actors[tally->actors[i]].label);
    }
}

void write_headcount(Writer *out, const Actor *actor, int64_t count) {
    write_text(out, count == 1 && actor->count > 1 ? "1 " : "");
    write_some(out, actor, (uint64_t)count);
}

// False if there is no room to name these people.
static bool start_entry(RollCall *roll, uint64_t heads) {
    if (roll->named == (roll->most_named ? roll->most_named : LONGEST_ROLL_CALL)) {
        roll->unnamed += heads;
        return false;
    }
    write_text(roll->out, roll->named++ ? ", " : "");
    return true;
}

static void end_run(RollCall *roll) {
    size_t length = roll->run_length;
    roll->run_length = 0;
    if (length < SHORTEST_RUN) {
        for (size_t i = 0; i < length; i++)
            if (start_entry(roll, 1))
                write_text(roll->out, roll->run[i].label);
    } else if (start_entry(roll, length)) {
        write_format(roll->out, "%s to %s", roll->run->label, roll->run[length - 1].label);
    }
}

void roll_call_add(RollCall *roll, const Actor *actor, int64_t count) {
    if (count <= 0)
        return;
    if (roll->as_in_a_plan) {
        if (start_entry(roll, (uint64_t)count))
            write_some(roll->out, actor, (uint64_t)count);
        return;
    }
    if (roll->run_length > 0 && (actor->member <= 1 || actor != roll->run + roll->run_length || count > 1))
        end_run(roll);
    if (actor->member && count == 1) {
        if (roll->run_length++ == 0)
            roll->run = actor;
    } else if (start_entry(roll, (uint64_t)count)) {
        write_headcount(roll->out, actor, count);
    }
}

void roll_call_end(RollCall *roll) {
    end_run(roll);
    if (roll->named == 0)
        write_text(roll->out, "nobody");
    if (roll->unnamed == 0)
        return;
    write_text(roll->out, " and ");
    write_unsigned(roll->out, roll->unnamed);
    write_text(roll->out, " more");
}

void write_party_briefly(Writer *out, const Puzzle *puzzle, const int64_t *counts) {
    RollCall roll = {.out = out};
    for (uint32_t actor = 0; actor < puzzle->actor_count; actor++)
        roll_call_add(&roll, &puzzle->actors[actor], counts[actor]);
    roll_call_end(&roll);
}

void write_crew_briefly(Writer *out, const Puzzle *puzzle, const Crossing *crossing) {
    RollCall roll = {.out = out};
    for (uint32_t i = 0; i < crossing->crew_size; i++)
        roll_call_add(&roll, &puzzle->actors[crossing->crew[i].actor], crossing->crew[i].count);
    roll_call_end(&roll);
}
