// Results and progress may share a terminal. After each drawing, the code that erases the line is
// left waiting in the writers' buffers, so that whatever is written next clears it first.
#include "cli/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

enum { LINE_SIZE = 160 };

static const double QUIET_SECONDS = 1, TICK_SECONDS = 0.1;
static const char ERASE[] = "\r\033[K";

ProgressLine progress_new(Invocation *call, bool is_visible) {
    double now = clock_seconds();
    return (ProgressLine){
        .call = call, .is_visible = is_visible, .start = now, .next_tick = now + TICK_SECONDS};
}

// Returns the seconds so far if it is time to draw, else 0.
static double tick(ProgressLine *progress_line) {
    double now = clock_seconds();
    if (now < progress_line->next_tick)
        return 0;
    progress_line->next_tick = now + TICK_SECONDS;
    Writer *out = progress_line->call->out;
    const char *last = out->buffer.count > 0 ? &out->buffer.items[out->buffer.count - 1] : "\n";
    bool ends_in_erase = progress_line->is_drawn && out->buffer.count == strlen(ERASE);
    if (*last == '\n')
        writer_flush(out);
    else if (!ends_in_erase && isatty(out->descriptor))
        return 0;
    return progress_line->is_visible && now - progress_line->start >= QUIET_SECONDS
               ? now - progress_line->start
               : 0;
}

static void draw(ProgressLine *progress_line, const char *line) {
    Invocation *call = progress_line->call;
    write_format(call->err, "\r%.*s\033[K", (int)call->err_style.columns - 1, line);
    writer_flush(call->err);
    write_text(call->err, ERASE);
    if (call->out->buffer.count == 0 && isatty(call->out->descriptor))
        write_text(call->out, ERASE);
    progress_line->is_drawn = true;
}

void progress_erase(ProgressLine *progress_line) {
    if (progress_line->is_drawn)
        (void)!write(progress_line->call->err->descriptor, ERASE, strlen(ERASE));
    progress_line->is_drawn = false;
}

typedef struct {
    char text[16];
} RoundedText;

static RoundedText rounded(double value) {
    static const char *const units[] = {"", "k", "M", "G", "T", "P", "E"};
    size_t unit = 0;
    for (; value >= 999.5; unit++)
        value /= 1000;
    RoundedText result;
    snprintf(result.text, sizeof result.text, "%.3g%s", value, units[unit]);
    return result;
}

static void show_search(void *context, Progress progress) {
    ProgressLine *progress_line = context;
    double seconds = tick(progress_line);
    if (seconds == 0)
        return;
    char line[LINE_SIZE];
    snprintf(line, sizeof line, "searching: depth %" PRIu64 ", %s states, %s a second, %zu MiB, %.0f s",
             progress.depth, rounded((double)progress.states).text,
             rounded((double)progress.states / seconds).text, progress_line->allowance->memory_used >> 20,
             seconds);
    draw(progress_line, line);
}

void progress_watch(ProgressLine *progress_line, Budget *budget) {
    progress_line->allowance = budget->allowance;
    if (progress_line->is_visible) {
        budget->on_progress = show_search;
        budget->progress_context = progress_line;
    }
}

void progress_count(ProgressLine *progress_line, size_t done, size_t total, const char *noun) {
    double seconds = tick(progress_line);
    if (seconds == 0)
        return;
    char line[LINE_SIZE], whole[32] = "";
    if (total > 0)
        snprintf(whole, sizeof whole, " of %zu", total);
    snprintf(line, sizeof line, "%zu%s %s%s done, %zu MiB, %.0f s", done, whole, noun,
             (total ? total : done) == 1 ? "" : "s", progress_line->allowance->memory_used >> 20, seconds);
    draw(progress_line, line);
}
