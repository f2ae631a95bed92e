// Reads the values of options: counts, times and sizes. Each reader returns false unless the whole text is
// one good value.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// A whole number, 1 or more.
bool read_count(const char *text, uint64_t *count);
// A number, 0 or more, and optionally s, m or h.
bool read_seconds(const char *text, double *seconds);
// Bytes, or K, M, G or T in powers of 1024, optionally with B or iB.
bool read_size(const char *text, size_t *size);
