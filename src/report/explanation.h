// The output of `explain`: an Explanation as text for people, or as one line of JSON.
#pragma once

#include "analysis/explain/explanation.h"
#include "report/style.h"

void write_explanation_text(Writer *out, Style style, const Explanation *explanation);
void write_explanation_json(Writer *out, const Explanation *explanation);
