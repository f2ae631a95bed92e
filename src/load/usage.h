// A check of the whole file, for names that nothing reads. A name counts as read wherever it is written,
// even in a branch that constants rule out. A name in the definition of a param or a group counts only if
// that param or group is read in turn.
#pragma once

#include "load/expr/loader.h"

// Once every section is read: refuses a key of the boat that has become a name, and an override that
// would change nothing, and warns of the other params and groups that are unread.
void check_usage(Loader *loader);
