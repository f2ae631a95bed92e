// What became of someone's plan, in words and as JSON.
#pragma once

#include "analysis/verify/verdict.h"
#include "report/style.h"

// `"verdict": "illegal", "step": ...`, without the braces.
void write_verdict_keys(Writer *out, const Verdict *verdict);
// For a plan that was judged: one that is neither malformed nor at a limit.
void write_verdict_text(Writer *out, Style style, const Verdict *verdict);
