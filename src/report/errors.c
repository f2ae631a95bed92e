#include "report/errors.h"

#include "base/source.h"
#include "base/text.h"

// In characters: a longer line is cut down to the part around the caret.
enum { MOST_SHOWN = 120, SHOWN_BEFORE_CARET = 60 };

static const char ELLIPSIS[] = "...";

static const char *skip_characters(const char *text, const char *end, size_t count) {
    for (; count > 0 && text < end; count--)
        text += character_size(text, (size_t)(end - text));
    return text;
}

static void write_blanks(Writer *out, const char *bytes, size_t size) {
    write_repeated(out, ' ', text_width_of_bytes(bytes, size));
}

// Tabs are kept, in the line and under it, so the caret is right wherever the tab stops are.
static void write_between_tabs(Writer *out, const char *text, const char *end,
                               void (*write_piece)(Writer *, const char *, size_t)) {
    for (const char *tab; (tab = memchr(text, '\t', (size_t)(end - text))); text = tab + 1) {
        write_piece(out, text, (size_t)(tab - text));
        write_char(out, '\t');
    }
    write_piece(out, text, (size_t)(end - text));
}

static void write_excerpt(Writer *out, Style style, const char *line, uint32_t column) {
    const char *end = line + strlen(line);
    size_t before = column > 0 ? column - 1 : 0;
    const char *caret = skip_characters(line, end, before);
    const char *first = line;
    if (skip_characters(line, end, MOST_SHOWN) < end && before > SHOWN_BEFORE_CARET)
        first = skip_characters(line, end, before - SHOWN_BEFORE_CARET);
    const char *last = skip_characters(first, end, MOST_SHOWN);
    const char *opening = first > line ? ELLIPSIS : "";
    write_text(out, opening);
    write_between_tabs(out, first, last, write_isolated_bytes);
    write_text(out, last < end ? ELLIPSIS : "");
    write_char(out, '\n');
    write_repeated(out, ' ', strlen(opening));
    write_between_tabs(out, first, caret, write_blanks);
    write_tinted(out, style, TINT_GOOD, "^");
    write_char(out, '\n');
}

// A line may be megabytes long, so only what is near the caret is copied, with one character more on
// either side than can be shown.
static void write_line_at(Writer *out, Style style, SourceCursor *cursor, Position at) {
    enum { REACH = MOST_SHOWN + 1 };
    uint32_t first = at.column > REACH ? at.column - REACH : 1;
    cursor_move(cursor, (Position){at.line, first});
    Budget budget = budget_part(out->arena->budget, 0);
    Arena scratch = arena_new(&budget);
    Writer near = writer_to_memory(&scratch);
    for (SourceCursor end = *cursor;
         end.character != END_OF_SOURCE && end.character != '\n' && end.at.column <= at.column + REACH;)
        cursor_copy(&end, &near);
    const char *line = writer_text(&near);
    if (line)
        write_excerpt(out, style, line, at.column - (first - 1));
    arena_free(&scratch);
}

static void write_heading(Writer *out, Style style, const Source *source, Severity severity,
                          const Diagnostic *diagnostic) {
    Position at = diagnostic->at;
    write_tint(out, style, TINT_BOLD);
    write_safe(out, source->path);
    if (at.line > 0)
        write_format(out, ":%u:%u", at.line, at.column);
    write_text(out, ": ");
    bool is_error = severity == SEVERITY_ERROR;
    write_tinted(out, style, is_error ? TINT_BAD : TINT_WARNING, is_error ? "error: " : "warning: ");
    write_safe(out, diagnostic->message);
    write_char(out, '\n');
}

static void write_diagnostics(Writer *out, Style style, const Source *source, Severity severity,
                              const Diagnostic *diagnostics, size_t count) {
    SourceCursor cursor = cursor_at(source, (Position){1, 1});
    for (size_t i = 0; i < count; i++) {
        write_heading(out, style, source, severity, &diagnostics[i]);
        if (diagnostics[i].at.line > 0 && source->bytes)
            write_line_at(out, style, &cursor, diagnostics[i].at);
    }
}

void write_diagnostic(Writer *out, Style style, const Source *source, Severity severity,
                      const Diagnostic *diagnostic) {
    write_diagnostics(out, style, source, severity, diagnostic, 1);
}

void write_errors(Writer *out, Style style, const Source *source, const Diagnostics *errors) {
    write_diagnostics(out, style, source, SEVERITY_ERROR, errors->items, errors->count);
}

void write_warnings(Writer *out, Style style, const Source *source, const Diagnostics *warnings) {
    write_diagnostics(out, style, source, SEVERITY_WARNING, warnings->items, warnings->count);
}

void put_line_number(JsonWriter *json, const char *key, Position at) {
    if (json_null_unless(json, key, at.line > 0))
        json_put_unsigned(json, key, at.line);
}

void put_diagnostics(JsonWriter *json, const char *key, const Source *source,
                     const Diagnostics *diagnostics) {
    json_open_array(json, key);
    for (size_t i = 0; i < diagnostics->count; i++) {
        const Diagnostic *diagnostic = &diagnostics->items[i];
        json_open_object(json, NULL);
        json_put_string(json, "file", source->path);
        put_line_number(json, "line", diagnostic->at);
        if (json_null_unless(json, "column", diagnostic->at.line > 0))
            json_put_unsigned(json, "column", diagnostic->at.column);
        json_put_string(json, "message", diagnostic->message);
        json_close(json);
    }
    json_close(json);
}
