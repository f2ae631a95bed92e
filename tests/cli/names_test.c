// Names and icons of any script, in text that is laid out in columns.
#include "support/command.h"

#define FSI "\xe2\x81\xa8"
#define PDI "\xe2\x81\xa9"
// Hebrew and Arabic are written as escapes, so that editors do not reorder these lines.
#define WOLF FSI "\u05d6\u05d0\u05d1" PDI
#define EAST FSI "\u0634\u0631\u0642" PDI

static const char *picture_of(const char *rules) {
    Run run = CROSSING_WITH_INPUT(rules, "-");
    assert_exit(run, 0);
    return run.out;
}

TEST(only_right_to_left_names_are_isolated) {
    const char *rules =
        "{actors: {\u05d6\u05d0\u05d1: 2, é: 1}, places: [west, \u0634\u0631\u0642], boat: {}}";
    assert_contains(picture_of(rules), "\n         west                   " EAST "\n"
                                       "     2 " WOLF ", é  \\_/~~~~~~~~~~~~\n"
                                       "  1            -- 2 " WOLF ", é -->\n");
    assert_lacks(CROSSING_WITH_INPUT(rules, "-", "--format=steps").out, FSI);
    assert_lacks(CROSSING_WITH_INPUT(rules, "-", "--format=json").out, FSI);
}

TEST(a_sweep_keeps_its_axes_in_order) {
    Run run = CROSSING_WITH_INPUT("params: {\u05d6\u05d0\u05d1: 1, \u0634\u0631\u0642: 2}\n"
                                  "actors: {a: \u05d6\u05d0\u05d1}\nboat: {capacity: \u0634\u0631\u0642}\n",
                                  "sweep", "-", "-D\u05d6\u05d0\u05d1=1,2", "-D\u0634\u0631\u0642=2,3");
    assert_contains(run.out, "\n" WOLF " \\ " EAST "  2  3\n        1  1  1\n");
}

TEST(vowel_signs_take_their_columns) {
    assert_contains(picture_of("{actors: [किसान], boat: {}}"),
                    "\n     किसान  \\_/~~~~~~~~~\n  1         -- किसान -->\n");
}

LOOP_TEST(an_emoji_of_several_code_points_is_shown, 6) {
    static const char *const icons[] = {"🧑\u200d🌾",
                                        "👵🏽",
                                        "🇳🇿",
                                        "🛢\ufe0f",
                                        "1\ufe0f\u20e3",
                                        "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"};
    assert_contains(
        picture_of(arena_format(test_arena(), "{actors: {ann: {icon: \"%s\"}}, boat: {}}", icons[_i])),
        arena_format(test_arena(), "\n     %sann  \\_/~~~~~~~~~\n  1         -- ", icons[_i]));
}

TEST(two_emoji_are_no_icon) {
    assert_lacks(picture_of("{actors: {ann: {icon: 🐺🐐}}, boat: {}}"), "🐺");
}

TEST(a_param_never_repeats_a_csv_heading) {
    Run run = CROSSING_WITH_INPUT("params: {cost: 1, Status: 1, plans: 1}\n"
                                  "actors: {a: Status}\nboat: {cost: cost * 2, capacity: plans}\n",
                                  "sweep", "-", "-Dcost=3", "-DStatus=1", "-Dplans=2", "--format=csv");
    ck_assert_str_eq(run.out,
                     "params.cost,params.Status,plans,status,crossings,cost,message\n3,1,2,solved,1,6,\n");
}
