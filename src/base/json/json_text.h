// JSON that is passed on without being understood. A parser would respell it, and would refuse some
// that is valid, such as 1e999 or half of a surrogate pair.
#pragma once

#include "base/slice.h"
#include "base/writer.h"

// Whether the text is one strict JSON value. If so, it has been written as it is spelt, except that
// raw characters that could act on a terminal or break the line are escaped, or blank between values.
bool json_text_copy(Writer *out, Slice text);
