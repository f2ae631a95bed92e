// The Unicode rules for names, shared by rule files and plans: what a name is made of, when two spellings
// are the same name, and which pasted characters only look like ASCII.
#pragma once

#include "base/arena.h"
#include "base/slice.h"

// Counts the bytes of letters, digits and `_`, with their marks and joiners, that the text starts with.
size_t word_size(Slice text);
// Likewise for a name, which is a word that does not start with a digit.
size_t name_size(Slice text);
// The name in Unicode's composed form, NFC. It is unchanged if it is ASCII, or if the budget runs out.
Slice composed(Arena *arena, Slice name);

// The first curly quote, full-width sign, odd space or the like in the text; or NULL.
const char *find_look_alike(Slice text);
// Names the character that find_look_alike() found, and what to type instead.
Phrase describe_look_alike(const char *character);
