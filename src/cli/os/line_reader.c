#include "cli/os/line_reader.h"

#include "base/invariant.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

enum { READ_SIZE = 64 << 10 };

// Like read(), but it waits on a non-blocking descriptor too, and only Ctrl-C interrupts it.
static ssize_t read_when_ready(const LineReader *reader, char *bytes) {
    for (;;) {
        ssize_t size = read(reader->descriptor, bytes, READ_SIZE);
        if (size >= 0 || (errno != EAGAIN && errno != EINTR))
            return size;
        if (errno == EAGAIN)
            poll(&(struct pollfd){.fd = reader->descriptor, .events = POLLIN}, 1, -1);
        if (reader->arena->budget->allowance->interrupted)
            return -1;
    }
}

// Moves what is unread to the front, and reads more behind it.
static bool refill(LineReader *reader) {
    assert(reader->taken <= reader->buffer.count);
    size_t unread = reader->buffer.count - reader->taken;
    if (reader->taken)
        memmove(reader->buffer.items, reader->buffer.items + reader->taken, unread);
    reader->buffer.count = unread;
    reader->taken = 0;
    if (!RESERVE(reader->arena, &reader->buffer, unread + READ_SIZE))
        return false;
    if (!writer_flush(reader->answers))
        return false;
    ssize_t size = read_when_ready(reader, reader->buffer.items + unread);
    if (size < 0) {
        reader->error = errno;
        return false;
    }
    reader->ended = size == 0;
    reader->buffer.count += (size_t)size;
    return true;
}

// The bytes up to a line break, the end, or somewhere past the limit.
static bool next_piece(LineReader *reader, InputLine *line) {
    for (size_t searched = 0;;) {
        size_t unread = reader->buffer.count - reader->taken;
        if (unread) {
            const char *start = reader->buffer.items + reader->taken;
            const char *end = memchr(start + searched, '\n', unread - searched);
            if (end || reader->ended || unread > reader->limit + 1) {
                size_t size = end ? (size_t)(end - start) : unread;
                reader->taken += size + (end != NULL);
                reader->skipping = !end;
                size -= size && start[size - 1] == '\r';
                *line = (InputLine){{start, size}, size > reader->limit};
                return true;
            }
        }
        searched = unread;
        if (reader->ended || !refill(reader))
            return false;
    }
}

bool line_reader_next(LineReader *reader, InputLine *line) {
    while (reader->skipping)
        if (!next_piece(reader, line))
            return false;
    return next_piece(reader, line);
}
