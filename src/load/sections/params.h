// The `params` section, with the overrides that a command line, a batch or a row of `expect` may give.
// Params are worked out in the file's order, so that later ones follow an override of an earlier one.
#pragma once

#include "load/expr/loader.h"
#include "puzzle/expectation.h"

void read_params(Loader *loader, Overrides overrides);
// Reads the `params` of a row of `expect`.
bool read_row_params(Loader *loader, const YamlNode *map, Overrides *overrides);
// What the params are in such a row, whatever the overrides of this load; NULL after a mistake.
Param *params_of_row(Loader *loader, const YamlNode *map);
