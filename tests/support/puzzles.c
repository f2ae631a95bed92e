#include "support/puzzles.h"

#include "support/harness.h"
#include "support/valid_files.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

Source source_from_text(const char *yaml) {
    return (Source){.path = "test.yaml", .bytes = yaml, .size = strlen(yaml)};
}

Source source_from_file(const char *path) {
    FILE *file = fopen(path, "rb");
    ck_assert_msg(file, "cannot open %s", path);
    struct stat status;
    ck_assert_int_eq(fstat(fileno(file), &status), 0);
    size_t size = (size_t)status.st_size;
    char *bytes = NEW(test_arena(), char, size + 1);
    ck_assert_uint_eq(fread(bytes, 1, size, file), size);
    fclose(file);
    return (Source){.path = arena_text(test_arena(), path, strlen(path)), .bytes = bytes, .size = size};
}

const Loaded *try_load(Source source, Overrides overrides, Diagnostics *errors) {
    const RuleFile *file = rule_file_read(test_arena(), &source, errors);
    const Loaded *loaded = file ? rule_file_load(test_arena(), file, overrides, errors) : NULL;
    if (loaded)
        keep_valid_file(source);
    return loaded;
}

const Loaded *load_valid(Source source, Overrides overrides) {
    Diagnostics errors = {0};
    const Loaded *loaded = try_load(source, overrides, &errors);
    if (errors.count > 0)
        ck_abort_msg("%s:%u:%u: %s\n%.*s", source.path, errors.items[0].at.line, errors.items[0].at.column,
                     errors.items[0].message, (int)least((int64_t)source.size, 2000), source.bytes);
    ck_assert_ptr_nonnull(loaded);
    return loaded;
}

const Puzzle *puzzle_from_text(const char *yaml) {
    return &load_valid(source_from_text(yaml), (Overrides){0})->puzzle;
}

const Puzzle *puzzle_from_file(const char *path) {
    return &load_valid(source_from_file(path), (Overrides){0})->puzzle;
}
