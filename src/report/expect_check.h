// The output of `check` for one rule file, as text, JSON or TAP.
#pragma once

#include "analysis/expect_check.h"
#include "report/style.h"

// Each writes one line, and its break.
void write_expect_check_text(Writer *out, Style style, const ExpectCheck *check);
void write_expect_check_json(Writer *out, const ExpectCheck *check, bool with_plan);
// Also a comment line for each fault.
void write_expect_check_tap(Writer *out, size_t number, const ExpectCheck *check);
