// A Result as a sentence for people, and as the JSON keys that every command shares.
#pragma once

#include "analysis/result.h"
#include "base/json/json_writer.h"
#include "report/style.h"

// Adds "status", "name", "crossings" and every other key but the plan to an open object.
void put_result_keys(JsonWriter *json, const Result *result);
// A line that holds those keys alone.
void write_result_json(Writer *out, const Result *result);
// One line without its break, such as "Solved in 7 crossings, the fewest possible."; not for an error.
void write_result_text(Writer *out, Style style, const Result *result);
// `lead` and then "4 best plans", for a count in decimal; nothing if it is NULL.
void write_count(Writer *out, const char *lead, const char *count, const char *noun);
// "The plan found is legal, but not proved best: a cost of at least 204, found 207."
void write_unproved_plan(Writer *out, const Puzzle *puzzle, const Answer *answer);
