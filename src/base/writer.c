#include "base/writer.h"

#include "base/number.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FLUSH_SIZE = 64 << 10, FIRST_SIZE = 256, WAIT_MILLISECONDS = 20 };

// Seconds past the deadline. Work that uses up its time still has to say what it found, and output
// that is then cut short still has to close its brackets.
static const double LAST_PIECE = 0.15, LAST_WAIT = 0.35;

Writer writer_to_descriptor(Arena *arena, int descriptor) {
    return (Writer){.arena = arena, .descriptor = descriptor};
}

Writer writer_to_memory(Arena *arena) {
    return writer_to_descriptor(arena, -1);
}

Writer writer_to_array(char *bytes, size_t size) {
    return (Writer){.buffer = {.items = bytes, .capacity = size}, .descriptor = -1};
}

bool writer_cuts_short(Writer *out) {
    const OutputLimits *limits = &out->limits;
    if (!out->cut && limits->interrupted && *limits->interrupted)
        out->cut = STOP_INTERRUPT;
    if (!out->cut && limits->deadline > 0 && clock_seconds() > limits->deadline + LAST_PIECE)
        out->cut = STOP_TIME;
    return out->cut || out->error;
}

static bool await_room(Writer *out) {
    const OutputLimits *limits = &out->limits;
    double start = clock_seconds();
    while (poll(&(struct pollfd){.fd = out->descriptor, .events = POLLOUT}, 1, WAIT_MILLISECONDS) <= 0) {
        double now = clock_seconds();
        if ((limits->deadline > 0 && now > limits->deadline + LAST_WAIT) ||
            (limits->longest_wait > 0 && now > start + limits->longest_wait)) {
            out->error = ETIMEDOUT;
            out->cut = STOP_TIME;
            return false;
        }
    }
    return true;
}

static bool must_not_block(const Writer *out) {
    struct stat status;
    return (out->limits.deadline > 0 || out->limits.longest_wait > 0) &&
           fstat(out->descriptor, &status) == 0 && !S_ISREG(status.st_mode);
}

// Other processes share the descriptor, so it cannot be made non-blocking. But a pipe that has any room
// takes PIPE_BUF bytes at once.
static void write_through(Writer *out, const char *bytes, size_t size) {
    bool is_wary = size > 0 && must_not_block(out);
    while (size > 0 && !out->error && (!is_wary || await_room(out))) {
        ssize_t written = write(out->descriptor, bytes, is_wary && size > PIPE_BUF ? PIPE_BUF : size);
        if (written > 0) {
            out->is_mid_line = bytes[written - 1] != '\n';
            bytes += written;
            size -= (size_t)written;
            out->sent += (size_t)written;
        } else if (written == 0 || errno == EAGAIN) {
            await_room(out);
        } else if (errno != EINTR) {
            out->error = errno;
        }
    }
}

bool writer_flush(Writer *out) {
    if (out->descriptor >= 0) {
        write_through(out, out->buffer.items, out->buffer.count);
        out->buffer.count = 0;
    }
    return !out->error;
}

// Leaves one byte spare, for a NUL.
static bool make_room(Writer *out, size_t size) {
    if (out->buffer.count + size >= FLUSH_SIZE)
        writer_flush(out);
    size_t total = out->buffer.count + size + 1;
    if (!out->error && total > out->buffer.capacity &&
        (!out->arena || !RESERVE(out->arena, &out->buffer, total < FIRST_SIZE ? FIRST_SIZE : total)))
        out->error = ENOMEM;
    return !out->error;
}

const char *writer_text(Writer *out) {
    if (!make_room(out, 0))
        return NULL;
    out->buffer.items[out->buffer.count] = '\0';
    return out->buffer.items;
}

void write_bytes_slowly(Writer *out, const char *bytes, size_t size) {
    if (out->descriptor >= 0 && size >= FLUSH_SIZE) {
        writer_flush(out);
        write_through(out, bytes, size);
    } else if (size > 0 && make_room(out, size)) {
        memcpy(out->buffer.items + out->buffer.count, bytes, size);
        out->buffer.count += size;
    }
}

// Straight into the buffer and two digits at a time, since long plans are mostly numbers.
void write_unsigned(Writer *out, uint64_t value) {
    size_t size = decimal_length(value);
    if (size >= out->buffer.capacity - out->buffer.count && !make_room(out, size))
        return;
    out->buffer.count += size;
    char *end = out->buffer.items + out->buffer.count;
    for (; value >= 10; value /= 100) {
        unsigned pair = (unsigned)(value % 100);
        *--end = (char)('0' + pair % 10);
        *--end = (char)('0' + pair / 10);
    }
    if (size % 2)
        end[-1] = (char)('0' + value);
}

void write_format(Writer *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length <= 0 || !make_room(out, (size_t)length))
        return;
    va_start(arguments, format);
    vsnprintf(out->buffer.items + out->buffer.count, (size_t)length + 1, format, arguments);
    va_end(arguments);
    out->buffer.count += (size_t)length;
}
