// Buffered output, to a file descriptor or to memory. Failure is sticky, so printing code checks
// nothing: whoever owns the writer looks at `error` once, at the end.
#pragma once

#include "base/arena.h"

#include <string.h>

// How long output may take. All zeros is for ever.
typedef struct {
    double deadline;                // on clock_seconds(), for all of it
    double longest_wait;            // in seconds, for a reader to make room
    const atomic_bool *interrupted; // or NULL
} OutputLimits;

typedef struct {
    Arena *arena;
    VECTOR(char) buffer;
    size_t sent;    // bytes that have gone to the descriptor
    int descriptor; // negative to keep everything in `buffer`
    int error;      // the errno of the first failure, ENOMEM included; ETIMEDOUT if no reader made room
    OutputLimits limits;
    Stop cut;         // why some of the output was left out, if it was
    bool is_mid_line; // what has been sent ends without a line break
} Writer;

Writer writer_to_descriptor(Arena *arena, int descriptor);
Writer writer_to_memory(Arena *arena);
// It never allocates, so a signal handler may use it. Text that does not fit fails with ENOMEM.
Writer writer_to_array(char *bytes, size_t size);
bool writer_flush(Writer *out);
// All that a memory writer holds, NUL-terminated; NULL after a failure.
const char *writer_text(Writer *out);

// A loop whose output may be long asks before each piece. If told yes, it closes its brackets and stops.
// The writer remembers, so that its owner does not take the output for whole.
bool writer_cuts_short(Writer *out);

void write_bytes_slowly(Writer *out, const char *bytes, size_t size);

static inline void write_bytes(Writer *out, const char *bytes, size_t size) {
    if (size >= out->buffer.capacity - out->buffer.count) {
        write_bytes_slowly(out, bytes, size);
        return;
    }
    memcpy(out->buffer.items + out->buffer.count, bytes, size);
    out->buffer.count += size;
}

static inline void write_text(Writer *out, const char *text) {
    write_bytes(out, text, strlen(text));
}

static inline void write_char(Writer *out, char byte) {
    write_bytes(out, &byte, 1);
}

void write_unsigned(Writer *out, uint64_t value);
void write_format(Writer *out, const char *format, ...) __attribute__((format(printf, 2, 3)));
