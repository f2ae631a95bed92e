// Results and progress may share a terminal. After each drawing, the code that erases the line is
// left waiting in the writers' buffers, so that whatever is written next clears it first.
#include "cli/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

enum { LINE_SIZE = 160 };

static const double QUIET_SECONDS = 1, TICK_SECONDS = 0.1;
static const char ERASE[] = "\r\033[K";

Meter meter_new(Invocation *call, bool is_visible) {
    double now = clock_seconds();
    return (Meter){.call = call, .is_visible = is_visible, .start = now, .next_tick = now + TICK_SECONDS};
}

// Returns the seconds so far if it is time to draw, else 0.
static double tick(Meter *meter) {
    double now = clock_seconds();
    if (now < meter->next_tick)
        return 0;
    meter->next_tick = now + TICK_SECONDS;
    Writer *out = meter->call->out;
    const char *last = out->buffer.count > 0 ? &out->buffer.items[out->buffer.count - 1] : "\n";
    bool ends_in_erase = meter->is_drawn && out->buffer.count == strlen(ERASE);
    if (*last == '\n')
        writer_flush(out);
    else if (!ends_in_erase && isatty(out->descriptor))
        return 0;
    return meter->is_visible && now - meter->start >= QUIET_SECONDS ? now - meter->start : 0;
}

static void draw(Meter *meter, const char *line) {
    Invocation *call = meter->call;
    write_format(call->err, "\r%.*s\033[K", (int)call->err_style.columns - 1, line);
    writer_flush(call->err);
    write_text(call->err, ERASE);
    if (call->out->buffer.count == 0 && isatty(call->out->descriptor))
        write_text(call->out, ERASE);
    meter->is_drawn = true;
}

void meter_erase(Meter *meter) {
    if (meter->is_drawn)
        (void)!write(meter->call->err->descriptor, ERASE, strlen(ERASE));
    meter->is_drawn = false;
}

typedef struct {
    char text[16];
} Rounded;

static Rounded rounded(double value) {
    static const char *const units[] = {"", "k", "M", "G", "T", "P", "E"};
    size_t unit = 0;
    for (; value >= 999.5; unit++)
        value /= 1000;
    Rounded result;
    snprintf(result.text, sizeof result.text, "%.3g%s", value, units[unit]);
    return result;
}

static void show_search(void *context, Progress progress) {
    Meter *meter = context;
    double seconds = tick(meter);
    if (seconds == 0)
        return;
    char line[LINE_SIZE];
    snprintf(line, sizeof line, "searching: depth %" PRIu64 ", %s states, %s a second, %zu MiB, %.0f s",
             progress.depth, rounded((double)progress.states).text,
             rounded((double)progress.states / seconds).text, meter->allowance->memory_used >> 20, seconds);
    draw(meter, line);
}

void meter_watch(Meter *meter, Budget *budget) {
    meter->allowance = budget->allowance;
    if (meter->is_visible) {
        budget->on_progress = show_search;
        budget->progress_context = meter;
    }
}

void meter_count(Meter *meter, size_t done, size_t total, const char *noun) {
    double seconds = tick(meter);
    if (seconds == 0)
        return;
    char line[LINE_SIZE], whole[32] = "";
    if (total > 0)
        snprintf(whole, sizeof whole, " of %zu", total);
    snprintf(line, sizeof line, "%zu%s %s%s done, %zu MiB, %.0f s", done, whole, noun,
             (total ? total : done) == 1 ? "" : "s", meter->allowance->memory_used >> 20, seconds);
    draw(meter, line);
}
