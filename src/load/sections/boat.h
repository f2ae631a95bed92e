// The `boat` section. The boat's limits become rules that hold in the boat, so that nothing else needs to
// know them.
#pragma once

#include "load/expr/loader.h"

void read_boat(Loader *loader, const YamlNode *node);
