// Runs the built program, which $CROSSING names, as a user would. Everything lives in test_arena().
#pragma once

#include "support/harness.h"

#include <jansson.h>
#include <string.h>

typedef struct {
    int exit_code; // 128 + the signal, if one ended it
    const char *out, *err;
} Run;

// CROSSING("solve", path, "--count"). CROSSING_WITH_INPUT() first takes the text of standard input.
#define CROSSING(...) CROSSING_WITH_INPUT("", __VA_ARGS__)
#define CROSSING_WITH_INPUT(input, ...) run_crossing((input), (const char *[]){__VA_ARGS__, NULL})

Run run_crossing(const char *input, const char *const *arguments);
// A line for sh, for pipes, limits and other programs. "$CROSSING" is the program.
Run run_shell(const char *format, ...) __attribute__((format(printf, 1, 2)));
int exit_code_of(int wait_status);

// A folder of the running test's own, removed when its process exits.
const char *temp_folder(void);
const char *temp_path(const char *name);
// Writes a file there, making the folders in `name`, and returns its path.
const char *temp_file(const char *name, const char *text);
const char *file_text(const char *path);

// Fails the test unless `text` is one JSON value. The result needs no freeing.
json_t *parse_json(const char *text);

// The string under `key` of the JSON object in `text`, which must have one.
const char *json_text_at(const char *text, const char *key);
// Line `index` of `text`, from 0, which must be there.
const char *line_of(const char *text, size_t index);

// These compare JSON as values, whatever its spacing and the order of its keys. `wanted` is JSON with '
// for each ". An object "has" another if it has each of its keys with an equal value.
bool json_is(const json_t *value, const char *wanted);
bool json_has(const json_t *object, const char *wanted);
// For tables that mix formats: whether the text holds `wanted` or, if that opens with a brace, whether
// some line is a JSON object that has it.
bool output_shows(const char *text, const char *wanted);

#define assert_json_is(text, wanted) assert_json(json_is, (text), (wanted))
#define assert_json_has(text, wanted) assert_json(json_has, (text), (wanted))
void assert_json(bool (*matches)(const json_t *, const char *), const char *text, const char *wanted);

#define assert_contains(text, part)                                                                          \
    ck_assert_msg(strstr((text), (part)), "no \"%s\" in:\n%.3000s", (part), (text))
#define assert_starts_with(text, start)                                                                      \
    ck_assert_msg(strncmp((text), (start), strlen(start)) == 0, "no \"%s\" at the start of:\n%.3000s",       \
                  (start), (text))
#define assert_lacks(text, part) ck_assert_msg(!strstr((text), (part)), "\"%s\" in:\n%.3000s", (part), (text))
#define assert_exit(run, code)                                                                               \
    ck_assert_msg((run).exit_code == (code), "exit %d, not %d:\n%.1500s%.1500s", (run).exit_code, (code),    \
                  (run).out, (run).err)
