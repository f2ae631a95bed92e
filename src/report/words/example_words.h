// A party that breaks a rule, in words, for both forms of an explanation.
#pragma once

#include "analysis/explain/example.h"
#include "base/writer.h"

// "1 sheep, 2 lion at left, without the boat"
void write_example(Writer *out, const Puzzle *puzzle, const Example *example);
