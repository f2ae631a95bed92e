// The `expect` section: rows of the answers that the file claims. A figure may be an expression, such as `4
// * n`, which sees the params of its own row.
#pragma once

#include "load/expr/loader.h"
#include "puzzle/expectation.h"

// `expect` is NULL if the file has none.
void read_expect(Loader *loader, const YamlNode *expect, Loaded *loaded);
