#include "cli/jobs.h"
#include "cli/progress.h"
#include "support/command.h"

#include <pthread.h>
#include <sched.h>
#include <stdlib.h>

enum { MEMORY = 8 << 20 };

typedef struct {
    size_t count;
    void (*also)(void *trial, Job *job);
    atomic_size_t worked;
    size_t finished, verdicts;
    pthread_t worker;
    unsigned threads_offered;
} Trial;

static bool next(void *context, Arena *arena CK_ATTRIBUTE_UNUSED, Job *job) {
    job->is_last = job->index + 1 == ((Trial *)context)->count;
    return true;
}

static void work(void *context, Job *job) {
    Trial *trial = context;
    write_unsigned(job->out, job->index);
    job->verdict = 1;
    if (trial->also)
        trial->also(trial, job);
    trial->worked++;
}

static void finish(void *context, const JobOutput *output) {
    Trial *trial = context;
    bool is_next = output->index == trial->finished && strtoul(output->text, NULL, 10) == trial->finished &&
                   output->size == strlen(output->text);
    trial->finished += is_next;
    trial->verdicts += (size_t)output->verdict;
}

static void run_trial(Trial *trial, unsigned threads) {
    Allowance allowance = {.memory_limit = MEMORY};
    Budget budget = budget_new(&allowance, 0);
    Arena arena = arena_new(&budget);
    Writer out = writer_to_memory(test_arena());
    Invocation call = {.options.jobs = threads, .arena = &arena, .out = &out, .err = &out};
    ProgressLine progress_line = progress_new(&call, false);
    call.progress_line = &progress_line;
    Jobs jobs = {.context = trial, .next = next, .work = work, .finish = finish, .noun = "job"};
    ck_assert_int_eq(jobs_run(&call, &jobs), STOP_NONE);
    ck_assert_uint_eq(trial->finished, trial->count);
    ck_assert_uint_eq(trial->verdicts, trial->count);
    ck_assert_uint_eq(allowance.memory_used, 0);
}

LOOP_TEST(jobs_finish_in_order, 4) {
    run_trial(&(Trial){.count = 20000}, 1U << _i);
}

static void first_waits_for_all_the_rest(void *context, Job *job) {
    Trial *trial = context;
    while (job->index == 0 && trial->worked < trial->count - 1)
        sched_yield();
}

TEST(a_slow_job_holds_up_no_others) {
    run_trial(&(Trial){.count = 5000, .also = first_waits_for_all_the_rest}, 2);
}

static void write_more_than_a_backlog_holds(void *context CK_ATTRIBUTE_UNUSED, Job *job) {
    write_format(job->out, "%*s", job->index % 3 ? 100 << 10 : MEMORY / 4, "");
}

TEST(large_outputs_wait_their_turn) {
    run_trial(&(Trial){.count = 40, .also = write_more_than_a_backlog_holds}, 4);
}

// The first job holds its memory until another has run out.
static void take_most_of_the_memory(void *context, Job *job) {
    Trial *trial = context;
    job->verdict = arena_alloc(job->arena, MEMORY * 2 / 3, 1) != NULL;
    while (job->verdict && trial->worked == 0)
        sched_yield();
}

TEST(a_job_that_runs_out_beside_others_is_retried_alone) {
    Trial trial = {.count = 6, .also = take_most_of_the_memory};
    run_trial(&trial, 3);
    ck_assert_uint_gt(trial.worked, trial.count);
}

static void note_threads(void *context, Job *job) {
    Trial *trial = context;
    trial->worker = pthread_self();
    trial->threads_offered = job->arena->budget->threads;
}

TEST(a_lone_job_runs_in_place_and_may_use_every_thread) {
    Trial trial = {.count = 1, .also = note_threads};
    run_trial(&trial, 4);
    ck_assert(pthread_equal(trial.worker, pthread_self()));
    ck_assert_uint_eq(trial.threads_offered, 4);
}
