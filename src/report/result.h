// A Result as a sentence for people, and as the JSON keys that every command shares.
#pragma once

#include "analysis/result.h"
#include "report/style.h"

// `"status": "solved", "name": ..., "crossings": ...`: every key but the plan, without the braces.
void write_result_keys(Writer *out, const Result *result);
// One line without its break, such as "Solved in 7 crossings, the fewest possible."; not for an error.
void write_result_text(Writer *out, Style style, const Result *result);
// `lead` and then "4 best plans", for a count in decimal; nothing if it is NULL.
void write_count(Writer *out, const char *lead, const char *count, const char *noun);
