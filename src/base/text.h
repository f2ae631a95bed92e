// Text that came from a user, on its way out. It may hold any bytes.
#pragma once

#include "base/writer.h"

// For people. Control characters, marks that reorder text and bytes that are not UTF-8 are spelt
// out, as in \n, \x1b or \u202e, so that they never act on a terminal.
void write_safe(Writer *out, const char *text);
void write_safe_bytes(Writer *out, const char *bytes, size_t size);
// write_safe() for text in columns. Each word that runs right to left is put between Unicode's isolates,
// which have no width, so that it does not turn its neighbours round too.
void write_isolated(Writer *out, const char *text);
void write_isolated_bytes(Writer *out, const char *bytes, size_t size);

// The terminal columns that write_safe() fills.
size_t text_width(const char *text);
size_t text_width_of_bytes(const char *bytes, size_t size);
// Whether the text is drawn as one glyph, two columns wide, as an emoji of any number of code points is.
bool is_one_wide_glyph(const char *text);

// The bytes in the first character of a text that is not empty; 1 for a byte that is not UTF-8.
size_t character_size(const char *bytes, size_t size);

// For json_writer.h: a JSON string with its quotes, or null for NULL. A byte that is not UTF-8 becomes
// U+FFFD.
void write_json_string(Writer *out, const char *text);
// What goes between those quotes.
void write_json_characters(Writer *out, const char *bytes, size_t size);

void write_repeated(Writer *out, char byte, size_t count);

// "1 crossing", "7 crossings": for nouns that take an s.
void write_counted(Writer *out, uint64_t count, const char *noun);
