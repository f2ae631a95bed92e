// What a name is made of, and which characters only look right.
#pragma once

#include "base/arena.h"
#include "base/slice.h"

// The bytes of letters, digits and `_`, with their marks and joiners, that the text starts with.
size_t word_size(Slice text);
// Those of a name, which is a word that does not start with a digit.
size_t name_size(Slice text);
// In NFC. The name itself if it is ASCII, or if the budget runs out.
Slice composed(Arena *arena, Slice name);
// Only a name of two or more letters may be matched in another case.
bool may_change_case(Slice name);

// The first curly quote, full-width sign, odd space or the like in the text; or NULL.
const char *find_look_alike(Slice text);
// Names the character that find_look_alike() found, and what to type instead.
Phrase describe_look_alike(const char *character);
