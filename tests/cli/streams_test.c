// Pipes that are full, slow, silent or non-blocking, and output that a limit cuts short.
// No test here measures time: a limit that does not hold shows as whole output, or as a hang.
#include "base/writer.h"
#include "cli/failure.h"
#include "cli/os/fatal_exit.h"
#include "cli/samples.h"
#include "support/command.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#define LONG_PLAN LIONS " -D n=20000 -D seats=4"
#define MANY_EDGES "{actors: {ant: 200}, boat: {}}"

typedef struct {
    pid_t id;
    int in, out;
} Child;

static Child start(const char *arguments, int flags) {
    int in[2] = {0}, out[2] = {0};
    ck_assert(pipe(in) == 0 && pipe(out) == 0);
    ck_assert(fcntl(in[0], F_SETFL, flags) == 0 && fcntl(out[1], F_SETFL, flags) == 0);
    const char *line =
        arena_format(test_arena(), "exec \"${CROSSING:-./crossing}\" %s 2>%s", arguments, temp_path("err"));
    pid_t id = fork();
    if (id == 0) {
        dup2(in[0], STDIN_FILENO);
        dup2(out[1], STDOUT_FILENO);
        close(in[1]);
        close(out[0]);
        signal(SIGINT, SIG_DFL);
        execl("/bin/sh", "sh", "-c", line, NULL);
        _exit(127);
    }
    close(in[0]);
    close(out[1]);
    return (Child){id, in[1], out[0]};
}

static void await_output(Child child) {
    ck_assert_int_eq(poll(&(struct pollfd){.fd = child.out, .events = POLLIN}, 1, -1), 1);
}

static Run await_end(Child child, const char *out) {
    int status = 0;
    ck_assert_int_eq(waitpid(child.id, &status, 0), child.id);
    return (Run){exit_code_of(status), out, file_text(temp_path("err"))};
}

static Run read_to_end(Child child) {
    Writer out = writer_to_memory(test_arena());
    char bytes[4096];
    for (ssize_t size; (size = read(child.out, bytes, sizeof bytes)) > 0;)
        write_bytes(&out, bytes, (size_t)size);
    return await_end(child, writer_text(&out));
}

static const char *with_ants(const char *command) {
    return arena_format(test_arena(), "%s %s", command, temp_file("ants.yaml", MANY_EDGES));
}

LOOP_TEST(a_full_pipe_runs_into_the_time_limit, 7) {
    const char *calls[] = {LONG_PLAN,
                           LONG_PLAN " --format json",
                           LONG_PLAN " --all",
                           "page " LONG_PLAN,
                           with_ants("graph"),
                           "sweep " LIONS " -Dn=1..3 -Dseats=2..3000 --format json",
                           "check --format json " LONG_PLAN};
    Run run = await_end(start(arena_format(test_arena(), "%s --timeout 0.3", calls[_i]), 0), "");
    assert_exit(run, 3);
}

LOOP_TEST(ctrl_c_ends_a_wait_on_a_full_pipe, 2) {
    Child child = start(LONG_PLAN, _i ? O_NONBLOCK : 0);
    await_output(child);
    kill(child.id, SIGINT);
    Run run = await_end(child, "");
    assert_exit(run, 128 + SIGINT);
}

static Run interrupt_output(const char *arguments) {
    Child child = start(arguments, 0);
    await_output(child);
    kill(child.id, SIGINT);
    Run run = read_to_end(child);
    assert_exit(run, 128 + SIGINT);
    return run;
}

LOOP_TEST(json_that_is_cut_short_is_valid_and_says_so, 2) {
    Run run = interrupt_output(_i ? LONG_PLAN " --format json --all" : LONG_PLAN " --format json");
    json_t *answer = parse_json(run.out), *plan = json_object_get(answer, "plan");
    ck_assert_pstr_eq(json_string_value(json_object_get(answer, "status")), "limit");
    ck_assert_pstr_eq(json_string_value(json_object_get(answer, "reason")), "interrupted");
    ck_assert(json_is_null(json_array_get(plan, json_array_size(plan) - 1)));
    Run verdict = CROSSING_WITH_INPUT(run.out, "verify", LIONS, "-Dn=20000", "-Dseats=4", "-");
    assert_exit(verdict, 2);
}

LOOP_TEST(text_that_is_cut_short_says_so, 2) {
    Run run = interrupt_output(_i ? LONG_PLAN " --format steps" : LONG_PLAN);
    assert_contains(run.out, "\n... cut short\n");
    assert_contains(run.out, "Gave up on the rest: interrupted.");
    assert_contains(run.err, "the output was cut short");
}

TEST(a_graph_or_page_that_is_cut_short_has_no_end) {
    assert_lacks(interrupt_output(with_ants("graph")).out, "\n}\n");
    assert_lacks(interrupt_output("page " LIONS " -D n=200000 -D seats=4").out, "</html>");
}

TEST(a_non_blocking_output_gets_everything) {
    Child child = start(LONG_PLAN " --format steps", O_NONBLOCK);
    await_output(child);
    usleep(100000);
    Run run = read_to_end(child);
    assert_exit(run, 0);
    ck_assert(strcmp(run.out, run_shell("\"$CROSSING\" " LONG_PLAN " --format steps").out) == 0);
}

static void send_late(Child child, const char *text) {
    usleep(100000);
    ck_assert_int_eq(write(child.in, text, strlen(text)), strlen(text));
}

LOOP_TEST(a_non_blocking_input_is_waited_for, 3) {
    static const char *const calls[][4] = {{"-", "actors: [a]\n", "boat: {}\n", "Solved in 1 crossing"},
                                           {"verify -Dn=1 " LIONS " -", "sheep, ", "lion\n", "Optimal"},
                                           {"verify -Dn=1 --batch " LIONS, "{\"id\": 1, \"plan\": ",
                                            "\"sheep, lion\"}\n", "{'verdict': 'optimal'}"}};
    Child child = start(calls[_i][0], O_NONBLOCK);
    send_late(child, calls[_i][1]);
    send_late(child, calls[_i][2]);
    close(child.in);
    Run run = read_to_end(child);
    assert_exit(run, 0);
    ck_assert_msg(output_shows(run.out, calls[_i][3]), "%s", run.out);
}

LOOP_TEST(ctrl_c_ends_a_batch_that_waits_for_a_line, 2) {
    Child child = start("verify --batch " LIONS, _i ? O_NONBLOCK : 0);
    send_late(child, "{\"plan\": []}\n");
    await_output(child);
    kill(child.id, SIGINT);
    Run run = read_to_end(child);
    assert_exit(run, 128 + SIGINT);
}

LOOP_TEST(a_fatal_exit_is_reported_in_json, 2) {
    const char *path = temp_file("out", "");
    pid_t id = fork();
    if (id == 0) {
        Writer out = writer_to_descriptor(test_arena(), open(path, O_WRONLY));
        Invocation call = {.options.format = FORMAT_JSON, .out = &out};
        prepare_last_words(&call);
        if (_i == 0)
            end_for_lack_of_memory();
        enforce_deadline(&(Budget){.deadline = clock_seconds()});
        for (;;)
            pause();
    }
    temp_file("err", "");
    Run run = await_end((Child){.id = id}, "");
    assert_exit(run, 3);
    assert_json_is(file_text(path), _i ? "{'status': 'limit', 'reason': 'out of time'}"
                                       : "{'status': 'limit', 'reason': 'out of memory'}");
    ck_assert_str_eq(strchr(file_text(path), '\n'), "\n");
}
