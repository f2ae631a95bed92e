// The sections `places`, `routes` and `goal`, and the reading of a place's name for the other sections. A
// section that the file lacks is passed as NULL.
#pragma once

#include "load/expr/loader.h"

enum { NO_PLACE = ANY_PLACE + 1 };

void declare_places(Loader *loader, const YamlNode *places);
void read_places(Loader *loader, const YamlNode *places, const YamlNode *goal, const YamlNode *routes);
// NO_PLACE after a mistake.
uint32_t read_place(Loader *loader, const YamlNode *node, const char *what);
uint32_t read_place_or_any(Loader *loader, const YamlNode *node, const char *what);
// For a node that might have been one of `words`, but is not.
uint32_t read_place_or_word(Loader *loader, const YamlNode *node, const char *what,
                            const char *const words[]);
PlaceSet every_place(const Loader *loader);
