// JSON spells a character past U+FFFF as a pair of escapes, such as `\ud83d\udc3a`, which libyaml refuses.
//
// So libyaml reads a copy of the file in which that pair is `\U0001F43A\0`. This is just as long, which
// keeps every position right. Only libyaml knows which pairs stand in double quotes, so each text that it
// finds is then put right: in double quotes the NUL goes, and anywhere else the pair comes back.
#pragma once

#include "base/source.h"
#include "load/yaml/node.h"

typedef struct {
    const char *bytes; // for libyaml, as many as the source has
    VECTOR(struct SurrogatePair) pairs;
    size_t pairs_passed;
} Surrogates;

// Makes the copy for libyaml. False if the budget runs out.
bool surrogates_hide(Arena *arena, const Source *source, Surrogates *surrogates);
// Puts right one text, which ends before `end`. Texts must come in the file's order. `text` is the node's
// own, and is rewritten.
void surrogates_restore(Surrogates *surrogates, YamlNode *node, char *text, Position end);
