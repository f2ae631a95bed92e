// The `counters` section, in two passes. Every counter's range is read before any `next`, which may use any
// counter.
#pragma once

#include "load/expr/loader.h"

void read_counters(Loader *loader);
// A `next` may read attributes, so this must wait until the boat has read the weights.
void read_counter_updates(Loader *loader);
