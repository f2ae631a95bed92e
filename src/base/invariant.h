// An invariant is stated with assert(), which stays in every build. One that would slow a hot loop is
// stated with slow_assert(), which is live only in the objects that the tests link.
#pragma once

#include <assert.h>

#ifdef SLOW_ASSERTS
#define slow_assert(condition) assert(condition)
#else
#define slow_assert(condition) ((void)sizeof(!(condition)))
#endif
