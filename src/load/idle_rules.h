// A check of the whole file, once it has loaded: it warns of rules that no party can break.
#pragma once

#include "load/expr/loader.h"

// The puzzle must have no mistakes. The check may miss such a rule, but never blames another.
void warn_of_idle_rules(Loader *loader);
