// The small pieces that sentences about a puzzle are made of. Long lists are cut short.
#pragma once

#include "base/writer.h"
#include "puzzle/plan.h"

// Text from the file, safe for a terminal, with each run of spaces and line breaks as one space.
void write_prose(Writer *out, const char *text, size_t size);
// " (the wolf eats the goat)", or nothing for NULL.
void write_because(Writer *out, const char *because);
void write_decimal(Writer *out, Number number);

// Comes before item `index` of `count`: nothing, a comma or `last_word`, as in "a, b and c".
// Where the list grows too long it writes "and 5 more" instead, and returns false.
bool write_list_joint(Writer *out, size_t index, size_t count, const char *last_word);
// "left, island or right"
void write_places(Writer *out, const Puzzle *puzzle, PlaceSet places, const char *last_word);

// "dog and cat", or for an attribute "2.5 for dog and 1 for cat".
void write_tally_members(Writer *out, const Puzzle *puzzle, const Tally *tally, const char *last_word);

// "farmer", "2 lion", and "1 lion" if there are more lions.
void write_headcount(Writer *out, const Actor *actor, int64_t count);

// Names people as they are added, then sums up the rest: "farmer, 2 lion and 40 more", or "nobody".
// A long run of members is "wife(1) to wife(50)".
typedef struct {
    Writer *out;
    size_t named;
    uint64_t unnamed;
    const Actor *run; // members of a family, one after another, who are yet to be named
    size_t run_length;
} RollCall;

void roll_call_add(RollCall *roll, const Actor *actor, int64_t count);
void roll_call_end(RollCall *roll);

// A whole roll call. `counts` has an entry for each actor.
void write_party_briefly(Writer *out, const Puzzle *puzzle, const int64_t *counts);
void write_crew_briefly(Writer *out, const Puzzle *puzzle, const Crossing *crossing);

// Moves all that a memory writer holds to `out`, as a JSON string.
void write_words_as_json(Writer *out, Writer *words);
// The line's number, or null for what the file leaves to a default.
void write_line_json(Writer *out, Position at);
