// `crossing page` from the command line, and then in Chromium by way of browser.py.
#include "page/page.h"
#include "support/command.h"
#include "support/puzzles.h"

static json_t *table_of(Run run) {
    assert_exit(run, 0);
    const char *start = strstr(run.out, "id=\"table\"");
    ck_assert_ptr_nonnull(start);
    start = strchr(start, '>') + 1;
    return parse_json(arena_text(test_arena(), start, (size_t)(strstr(start, "</script>") - start)));
}

static size_t states_listed(Run run) {
    return json_array_size(json_object_get(json_object_get(table_of(run), "play"), "states"));
}

TEST(a_page_is_written_whole_and_the_same_every_time) {
    const char *path = temp_path("goat.html");
    Run run = CROSSING("page", "rules/wolf_goat_cabbage.yaml");
    ck_assert_uint_eq(states_listed(run), 10);
    assert_contains(run.out, "<title>Wolf, goat and cabbage</title>");
    assert_lacks(run.out, "{{name}}");
    run_shell("\"$CROSSING\" page rules/wolf_goat_cabbage.yaml -o '%s'", path);
    ck_assert(strcmp(file_text(path), run.out) == 0);
}

// With an empty boat allowed, each of the n + 1 splits goes with the boat on either side.
TEST(a_puzzle_is_playable_up_to_the_stated_size) {
    const char *path =
        temp_file("herd.yaml", "params: {n: 1}\nactors: {ant: n}\nboat: {capacity: 1, min_crew: 0}");
    ck_assert_uint_eq(states_listed(CROSSING("page", path, "-D", "n=9999")), PAGE_MAX_STATES);
    json_t *table = table_of(CROSSING("page", path, "-D", "n=10000"));
    ck_assert(json_is_null(json_object_get(table, "play")));
    ck_assert_uint_eq(json_array_size(json_object_get(json_object_get(table, "best"), "trips")), 19999);
}

TEST(a_large_symmetric_puzzle_is_watch_only) {
    json_t *table =
        table_of(CROSSING("page", "tests/cases/jealous_husbands.yaml", "-D", "n=300", "-D", "seats=4"));
    ck_assert(json_is_null(json_object_get(table, "play")));
    ck_assert_uint_eq(json_array_size(json_object_get(json_object_get(table, "best"), "trips")), 2 * 300 - 3);
}

TEST(a_page_grows_with_its_states_and_not_with_their_moves) {
    Run run = CROSSING_WITH_INPUT("actors: {ant: 500}\nboat:", "page", "-");
    ck_assert_uint_eq(states_listed(run), 1000);
    ck_assert_uint_eq(json_array_size(json_object_get(table_of(run), "trips")), 1000);
}

TEST(an_invalid_file_gets_no_page) {
    Run run = CROSSING_WITH_INPUT("actors: [a]\nboat: {capacty: 2}", "page", "-");
    assert_exit(run, 2);
    ck_assert_str_eq(run.out, "");
}

TEST(a_negative_cost_past_the_goal_is_an_error) {
    Run run = CROSSING_WITH_INPUT("actors: [a]\nboat: {cost: if to == left then -1 else 1}", "page", "-");
    assert_exit(run, 2);
    assert_contains(run.err, "<stdin>:2:");
}

TEST(giving_up_leaves_no_half_page) {
    Run run = CROSSING_WITH_INPUT("actors: {ant: 9000}\nboat:", "page", "-", "--max-memory", "4M");
    assert_exit(run, 3);
    ck_assert_str_eq(run.out, "");
}

static const char *page_text(Arena *arena, const Puzzle *puzzle, const Answer *answer) {
    PageData page = {.puzzle = puzzle, .answer = answer};
    if (!page_data_find(arena, &page))
        return NULL;
    Writer out = writer_to_memory(arena);
    write_page(&out, &page);
    return writer_text(&out);
}

TEST(any_allocation_may_fail) {
    const Puzzle *puzzle = puzzle_from_file("tests/cases/poisoned_river.yaml");
    Answer answer;
    solve(test_arena(), puzzle, &(Question){0}, &answer);
    const char *whole = page_text(test_arena(), puzzle, &answer);
    ck_assert_ptr_nonnull(whole);
    for (long calls = 1, unused = 0; unused <= 0; calls++) {
        Budget budget = budget_new(test_arena()->budget->allowance, 0);
        Arena arena = arena_new(&budget);
        arena_calls_until_failure = calls;
        const char *text = page_text(&arena, puzzle, &answer);
        unused = atomic_exchange(&arena_calls_until_failure, 0);
        ck_assert(text ? strcmp(text, whole) == 0 : budget_stopped(&budget));
        arena_free(&arena);
    }
}

static const char *const browser_suites[] = {"Playing", "Refusing", "Watching", "Reaching", "Library"};

// Debian's own Python is the one that sees Debian's selenium.
LOOP_TEST(in_a_browser, LENGTH(browser_suites)) {
    Run run = run_shell("\"${PYTHON:-/usr/bin/python3}\" -B tests/page/browser.py %s", browser_suites[_i]);
    assert_exit(run, 0);
}
