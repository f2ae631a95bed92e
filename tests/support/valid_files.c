#include "support/valid_files.h"

#include "base/hash.h"
#include "support/harness.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static char folder[] = "/tmp/crossing-valid-XXXXXX";
static pid_t runner;

void keep_valid_file(Source source) {
    // Named by its content, a file that many tests load is judged once.
    uint64_t hash = 0;
    for (size_t i = 0; i < source.size; i++)
        hash = hash_mix(hash, (uint8_t)source.bytes[i]);
    FILE *file = fopen(arena_format(test_arena(), "%s/%016" PRIx64 ".yaml", folder, hash), "wb");
    ck_assert_ptr_nonnull(file);
    ck_assert_uint_eq(fwrite(source.bytes, 1, source.size, file), source.size);
    ck_assert_int_eq(fclose(file), 0);
}

static void hold_to_schema(void) {
    // Each test exits too, from a process of its own. A folder that can be removed was empty.
    if (getpid() != runner || rmdir(folder) == 0)
        return;
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        execlp("sh", "sh", "-c", "tests/library/validate.py \"$0\" && rm -r \"$0\"", folder, NULL);
        _exit(EXIT_FAILURE);
    }
    int status;
    if (child < 0 || waitpid(child, &status, 0) < 0 || status != 0) {
        fprintf(stderr, "the schema does not accept every valid file in %s\n", folder);
        _exit(EXIT_FAILURE);
    }
}

__attribute__((constructor)) static void open_folder(void) {
    runner = getpid();
    if (!mkdtemp(folder) || atexit(hold_to_schema) != 0)
        abort();
}
