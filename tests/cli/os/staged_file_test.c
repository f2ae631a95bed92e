// What -o does to the file that it replaces, and what it leaves behind.
#include "cli/os/staged_file.h"
#include "cli/samples.h"
#include "support/command.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *folder_listing(void) {
    return run_shell("ls -A %s", temp_folder()).out;
}

static struct stat status_of(const char *path) {
    struct stat status = {0};
    ck_assert_int_eq(lstat(path, &status), 0);
    return status;
}

TEST(a_chain_of_dangling_links_is_written_through) {
    temp_file("sub/other", "");
    ck_assert(symlink("sub/next", temp_path("link")) == 0 && symlink("new", temp_path("sub/next")) == 0);
    Run run = CROSSING(LIONS, "-o", temp_path("link"));
    assert_exit(run, 0);
    ck_assert(S_ISLNK(status_of(temp_path("link")).st_mode) &&
              S_ISLNK(status_of(temp_path("sub/next")).st_mode));
    assert_contains(file_text(temp_path("sub/new")), "Solved");
}

TEST(the_owner_group_and_mode_are_kept) {
    const char *path = temp_file("old", "old");
    // Only root can give a file away.
    ck_assert((geteuid() != 0 || chown(path, 1234, 5678) == 0) && chmod(path, 02654) == 0);
    struct stat before = status_of(path);
    CROSSING(LIONS, "-o", path);
    struct stat after = status_of(path);
    assert_contains(file_text(path), "Solved");
    ck_assert(after.st_uid == before.st_uid && after.st_gid == before.st_gid &&
              after.st_mode == before.st_mode);
}

LOOP_TEST(a_file_keeps_its_other_names, 2) {
    const char *path = temp_file("old", arena_format(test_arena(), "%*s", _i ? 100000 : 3, "old"));
    ck_assert_int_eq(link(path, temp_path("twin")), 0);
    CROSSING(MISSPELT, "-o", path);
    ck_assert_uint_eq(strlen(file_text(path)), _i ? 100000 : 3);
    CROSSING(LIONS, "-o", path);
    ck_assert_str_eq(file_text(temp_path("twin")), CROSSING(LIONS).out);
    ck_assert_str_eq(folder_listing(), "old\ntwin\n");
}

// Stands in for the C library's throughout the tests' own process, as a disk that fails.
int fsync(int fd CK_ATTRIBUTE_UNUSED) {
    errno = EIO;
    return -1;
}

TEST(a_draft_that_does_not_reach_the_disk_replaces_nothing) {
    const char *path = temp_file("old", "old");
    struct stat old = status_of(path);
    StagedFile staged;
    ck_assert_int_eq(write(staged_file_open(test_arena(), path, &old, &staged), "new", 3), 3);
    ck_assert(!staged_file_commit(&staged) && errno == EIO);
    ck_assert_str_eq(file_text(path), "old");
    ck_assert_str_eq(folder_listing(), "old\n");
}

static const int fatal_signals[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGPIPE, SIGALRM,
                                    SIGTERM, SIGUSR1, SIGXCPU, SIGABRT};

LOOP_TEST(no_fatal_signal_leaves_a_draft, LENGTH(fatal_signals)) {
    const char *path = temp_file("old", "old"), *program = getenv("CROSSING");
    int input[2] = {0}, status = 0;
    ck_assert_int_eq(pipe(input), 0);
    pid_t child = fork();
    if (child == 0) {
        dup2(input[0], STDIN_FILENO);
        dup2(input[1], STDERR_FILENO);
        signal(fatal_signals[_i], SIG_DFL);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        execl(program ? program : "./crossing", "crossing", "-", "-o", path, NULL);
        _exit(127);
    }
    while (!strstr(folder_listing(), ".crossing-"))
        usleep(1000);
    kill(child, fatal_signals[_i]);
    waitpid(child, &status, 0);
    ck_assert_int_eq(exit_code_of(status), 128 + fatal_signals[_i]);
    ck_assert_str_eq(folder_listing(), "old\n");
    ck_assert_str_eq(file_text(path), "old");
}
