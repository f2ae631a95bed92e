// Rules that no party can break.
#pragma once

#include "load/expr/loader.h"

// For a puzzle with no mistakes. It may miss such a rule, but never blames another.
void warn_of_idle_rules(Loader *loader);
