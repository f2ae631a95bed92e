// What the program asks of the system: 64 bits and POSIX. Linux offers a few short cuts, and
// -DPOSIX_ONLY leaves them out, so that the code for other systems can be tested on Linux too.
#pragma once

#if __SIZEOF_POINTER__ < 8 || !defined(__SIZEOF_INT128__)
#error "crossing needs a 64-bit system, and a compiler with 128-bit integers such as GCC or Clang"
#endif

#if defined(__linux__) && !defined(POSIX_ONLY)
#define USE_LINUX 1
#else
#define USE_LINUX 0
#endif
