// The puzzles in rules/ give their stated answers, and stay fit to be read and played.
#include "load/yaml/keys.h"
#include "support/command.h"

#include <stdlib.h>

enum { MOST_PLAYABLE_STATES = 20000 };

TEST(every_puzzle_meets_its_expect_and_is_small_enough_to_play) {
    Run run = CROSSING("check", "rules", "--states", "--format", "json");
    assert_exit(run, 0);
    ck_assert_str_eq(run.err, "");
    size_t count = 0;
    for (const char *line = run.out, *end; (end = strchr(line, '\n')); line = end + 1, count++) {
        json_t *result = parse_json(arena_text(test_arena(), line, (size_t)(end - line)));
        const char *states = json_string_value(json_object_get(result, "states"));
        ck_assert_msg(states && strtoull(states, NULL, 10) <= MOST_PLAYABLE_STATES, "%.200s", line);
    }
    ck_assert_uint_ge(count, 30);
}

static const char *const in_every_file[] = {
    "^# yaml-language-server: \\$schema=crossing.schema.json$",
    "^name: ",
    "^description: ",
    "^expect:",
    "^#.* program's\\.$", // which figures have no source but this program
};

LOOP_TEST(every_puzzle_has_its_parts, LENGTH(in_every_file)) {
    Run run = run_shell("grep -L -f '%s' rules/*.yaml", temp_file("pattern", in_every_file[_i]));
    ck_assert_str_eq(run.out, "");
    ck_assert_str_eq(run.err, "");
}

static const char *const *const key_tables[] = {top_keys,  actor_keys,   boat_keys,
                                                rule_keys, counter_keys, expect_keys};

LOOP_TEST(every_key_is_shown_somewhere, LENGTH(key_tables)) {
    for (const char *const *key = key_tables[_i]; *key; key++)
        ck_assert_msg(run_shell("grep -qw '%s:' rules/*.yaml", *key).exit_code == 0, "no `%s`", *key);
}
