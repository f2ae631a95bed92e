// The `forbidden` section. The keys of each rule are read here, once; cases.h then expands the rule into
// expressions.
#pragma once

#include "load/expr/loader.h"

// `forbidden` is NULL if the file has none.
void read_rules(Loader *loader, const YamlNode *forbidden);
