#include "base/json/json_text.h"
#include "support/command.h"

static const char *copy_of(const char *text) {
    Writer out = writer_to_memory(test_arena());
    return json_text_copy(&out, slice_of(text)) ? writer_text(&out) : NULL;
}

TEST(json_keeps_its_spelling) {
    static const char *const texts[] = {"1.10",
                                        "1e2",
                                        "-0",
                                        "1E+999",
                                        "123456789012345678901234567890",
                                        "true",
                                        "null",
                                        "\"\"",
                                        "[ ]",
                                        "\"\\u0000\\ud800\\/\\u00E9\\n\"",
                                        "\"é 西 🐺\"",
                                        "{\"\\u0000\" :[1.50,\t{}, [\"é\"]], \"\\u0000\": false}"};
    for (size_t i = 0; i < LENGTH(texts); i++)
        ck_assert_pstr_eq(copy_of(texts[i]), texts[i]);
}

TEST(what_could_act_on_a_terminal_is_respelt) {
    ck_assert_pstr_eq(copy_of("[\"\x7f\xc2\x9b\xe2\x80\xa8\",\r1]"), "[\"\\u007f\\u009b\\u2028\", 1]");
}

TEST(loose_json_is_refused) {
    static const char *const texts[] = {
        "",      "01",    "1.",  ".5",     "1e",      "+1",          "-",      "NaN",      "True",
        "nul",   "nulls", "'a'", "\"a",    "\"\\x\"", "\"\\u12\"",   "\"\t\"", "\"\xff\"", "[1,]",
        "[1 2]", "[1}",   "[",   "{1: 2}", "{\"a\"}", "{\"a\": 1,}", "1,2",    "[]]"};
    for (size_t i = 0; i < LENGTH(texts); i++)
        ck_assert_msg(!copy_of(texts[i]), "%s was taken", texts[i]);
}

TEST(no_nesting_is_too_deep) {
    enum { DEPTH = 30000 };
    char *text = NEW(test_arena(), char, 2 * DEPTH + 1);
    memset(text, '[', DEPTH);
    memset(text + DEPTH, ']', DEPTH);
    ck_assert(copy_of(text) && strcmp(copy_of(text), text) == 0);
}
