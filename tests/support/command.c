#include "support/command.h"

#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static char folder[] = "/tmp/crossing-test-XXXXXX";
static pid_t folder_owner;

static int remove_entry(const char *path, const struct stat *status CK_ATTRIBUTE_UNUSED,
                        int kind CK_ATTRIBUTE_UNUSED, struct FTW *walk CK_ATTRIBUTE_UNUSED) {
    return remove(path);
}

static void remove_folder(void) {
    if (folder_owner == getpid())
        nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

const char *temp_folder(void) {
    if (!folder_owner) {
        ck_assert_ptr_nonnull(mkdtemp(folder));
        folder_owner = getpid();
        atexit(remove_folder);
    }
    return folder;
}

const char *temp_path(const char *name) {
    return arena_format(test_arena(), "%s/%s", temp_folder(), name);
}

static void write_all(int descriptor, const char *text) {
    ck_assert_int_ge(descriptor, 0);
    ck_assert_int_eq(pwrite(descriptor, text, strlen(text), 0), (ssize_t)strlen(text));
}

const char *temp_file(const char *name, const char *text) {
    const char *path = temp_path(name);
    for (const char *slash = strchr(name, '/'); slash; slash = strchr(slash + 1, '/'))
        mkdir(temp_path(arena_text(test_arena(), name, (size_t)(slash - name))), 0777);
    int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0666);
    write_all(descriptor, text);
    close(descriptor);
    return path;
}

static const char *read_and_close(int descriptor) {
    struct stat status = {0};
    ck_assert_int_eq(fstat(descriptor, &status), 0);
    char *text = NEW(test_arena(), char, (size_t)status.st_size + 1);
    ck_assert_int_eq(pread(descriptor, text, (size_t)status.st_size, 0), status.st_size);
    close(descriptor);
    return text;
}

const char *file_text(const char *path) {
    int descriptor = open(path, O_RDONLY);
    ck_assert_msg(descriptor >= 0, "cannot open %s", path);
    return read_and_close(descriptor);
}

static const char *program(void) {
    char path[PATH_MAX];
    setenv("CROSSING", realpath("crossing", path) ? path : "./crossing", 0);
    return getenv("CROSSING");
}

int exit_code_of(int wait_status) {
    return WIFEXITED(wait_status) ? WEXITSTATUS(wait_status) : 128 + WTERMSIG(wait_status);
}

static int nameless_file(void) {
    char path[] = "/tmp/crossing-stream-XXXXXX";
    int descriptor = mkstemp(path);
    ck_assert(descriptor >= 0 && unlink(path) == 0 && fcntl(descriptor, F_SETFD, FD_CLOEXEC) == 0);
    return descriptor;
}

static Run run_program(const char *input, const char *const *argv) {
    int streams[3];
    for (int i = 0; i < 3; i++)
        streams[i] = nameless_file();
    write_all(streams[0], input);
    pid_t child = fork();
    if (child == 0) {
        for (int i = 0; i < 3; i++)
            dup2(streams[i], i);
        execv(argv[0], (char *const *)argv);
        _exit(127);
    }
    int status = 0;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    close(streams[0]);
    return (Run){exit_code_of(status), read_and_close(streams[1]), read_and_close(streams[2])};
}

Run run_crossing(const char *input, const char *const *arguments) {
    size_t count = 0;
    while (arguments[count])
        count++;
    const char **argv = NEW(test_arena(), const char *, count + 2);
    argv[0] = program();
    for (size_t i = 0; i < count; i++)
        argv[i + 1] = arguments[i];
    return run_program(input, argv);
}

Run run_shell(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *line = arena_vformat(test_arena(), format, arguments);
    va_end(arguments);
    program();
    return run_program("", (const char *[]){"/bin/sh", "-c", line, NULL});
}

json_t *parse_json(const char *text) {
    static json_t *parsed; // keeps every value reachable, so none counts as a leak
    json_error_t error;
    json_t *value = json_loads(text, JSON_DECODE_ANY | JSON_REJECT_DUPLICATES, &error);
    ck_assert_msg(value != NULL, "%s in:\n%.3000s", error.text, text);
    if (!parsed)
        parsed = json_array();
    json_array_append_new(parsed, value);
    return value;
}

const char *json_text_at(const char *text, const char *key) {
    const char *value = json_string_value(json_object_get(parse_json(text), key));
    ck_assert_msg(value != NULL, "no string for \"%s\" in:\n%.3000s", key, text);
    return value;
}

const char *line_of(const char *text, size_t index) {
    for (; index > 0; index--) {
        text += strcspn(text, "\n");
        text += *text == '\n';
    }
    ck_assert_msg(*text, "too few lines");
    return arena_text(test_arena(), text, strcspn(text, "\n"));
}

static json_t *parse_wanted(const char *wanted) {
    char *text = arena_text(test_arena(), wanted, strlen(wanted));
    for (char *quote = text; (quote = strchr(quote, '\''));)
        *quote = '"';
    return parse_json(text);
}

bool json_is(const json_t *value, const char *wanted) {
    return json_equal(value, parse_wanted(wanted));
}

bool json_has(const json_t *object, const char *wanted) {
    json_t *keys = parse_wanted(wanted);
    ck_assert_uint_gt(json_object_size(keys), 0);
    for (void *at = json_object_iter(keys); at; at = json_object_iter_next(keys, at))
        if (!json_equal(json_object_get(object, json_object_iter_key(at)), json_object_iter_value(at)))
            return false;
    return true;
}

bool output_shows(const char *text, const char *wanted) {
    if (*wanted != '{')
        return strstr(text, wanted) != NULL;
    bool found = false;
    for (size_t size; *text && !found; text += size + (text[size] == '\n')) {
        size = strcspn(text, "\n");
        json_t *line = json_loadb(text, size, JSON_REJECT_DUPLICATES, NULL);
        found = json_has(line, wanted);
        json_decref(line);
    }
    return found;
}

void assert_json(bool (*matches)(const json_t *, const char *), const char *text, const char *wanted) {
    ck_assert_msg(matches(parse_json(text), wanted), "wanted %s in:\n%.3000s", wanted, text);
}
