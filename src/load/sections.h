// The readers of a file's top-level keys, in the order in which they run. Each has a file of its own,
// and takes NULL for a key that is absent.
#pragma once

#include "load/expr/loader.h"

void read_params(Loader *loader, Overrides overrides);
// Reads the `params` of a row of `expect`.
bool read_row_params(Loader *loader, const Node *map, Overrides *overrides);
// What the params are in that row, whatever the overrides of this load; NULL after a mistake.
Param *params_of_row(Loader *loader, const Node *map);

enum { NO_PLACE = ANY_PLACE + 1 };

void declare_places(Loader *loader, const Node *places);
void read_places(Loader *loader, const Node *places, const Node *goal, const Node *routes);
// NO_PLACE after a mistake.
uint32_t read_place(Loader *loader, const Node *node, const char *what);
uint32_t read_place_or_any(Loader *loader, const Node *node, const char *what);
// For a node that might have been one of `words`, but is not.
uint32_t read_place_or_word(Loader *loader, const Node *node, const char *what, const char *const words[]);
PlaceSet every_place(const Loader *loader);

void declare_actors(Loader *loader, const Node *actors);
void read_actors(Loader *loader);

// Everyone, each family and each group.
void read_groups(Loader *loader);
bool add_tally(Loader *loader, Tally tally, uint32_t *index);

// A counter's `next` may read attributes, so it waits until the boat has read the weights.
void read_counters(Loader *loader);
void read_boat(Loader *loader, const Node *node);
void read_counter_updates(Loader *loader);

void read_rules(Loader *loader, const Node *forbidden);
void read_expect(Loader *loader, const Node *expect, Loaded *loaded);
