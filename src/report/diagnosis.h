// Why there is no solution, for people and for programs.
#pragma once

#include "analysis/diagnosis.h"
#include "base/writer.h"

// Lines of plain text, each with its line break, to follow the line that says "No solution".
void write_why(Writer *out, const Puzzle *puzzle, const Diagnosis *diagnosis);

// One JSON object: the value of the key "why".
void write_why_json(Writer *out, const Puzzle *puzzle, const Diagnosis *diagnosis);
