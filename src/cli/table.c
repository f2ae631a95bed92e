#include "cli/table.h"

#define BIT(index) (1U << (index))
#define FIELD(name) offsetof(Options, name)

enum { TEXT_OR_JSON = BIT(FORMAT_TEXT) | BIT(FORMAT_JSON) };

const char *const format_names[FORMAT_COUNT] = {"text", "steps", "json", "tap", "csv", "dot", "html"};

const Command command_table[COMMAND_COUNT] = {
    [SOLVE] = {"solve", "FILE", 1, 1, TEXT_OR_JSON | BIT(FORMAT_STEPS), run_solve,
               "print a best plan, or why there is none"},

    [CHECK] = {"check", "PATH...", 1, SIZE_MAX, TEXT_OR_JSON | BIT(FORMAT_TAP), run_check,
               "validate and solve rule files; hold each to its expect"},

    [EXPLAIN] = {"explain", "FILE", 1, 1, TEXT_OR_JSON, run_explain,
                 "say the rules back in plain words, with the puzzle's figures"},

    [VERIFY] = {"verify", "FILE PLAN", 1, 2, TEXT_OR_JSON, run_verify, "judge someone's plan"},

    [SWEEP] = {"sweep", "FILE", 1, 1, TEXT_OR_JSON | BIT(FORMAT_CSV), run_sweep,
               "tabulate answers over params: -D n=1..10 -D seats=2,3,4"},

    [GRAPH] = {"graph", "FILE", 1, 1, BIT(FORMAT_DOT), run_graph, "write the state graph as Graphviz DOT"},

    [PAGE] = {"page", "FILE", 1, 1, BIT(FORMAT_HTML), run_page,
              "write one HTML page to watch the plan or play the puzzle"},
};

const OptionSpec option_table[OPTION_COUNT] = {
    {"no-plan", 0, VALUE_NONE, NULL, FIELD(no_plan), BIT(SOLVE) | BIT(CHECK), "print only the result"},
    {"count", 0, VALUE_NONE, NULL, FIELD(count), BIT(SOLVE) | BIT(CHECK) | BIT(SWEEP),
     "count the best plans"},
    {"states", 0, VALUE_NONE, NULL, FIELD(states), BIT(SOLVE) | BIT(CHECK) | BIT(SWEEP),
     "count the reachable states"},
    {"all", 0, VALUE_NONE, NULL, FIELD(all), BIT(SOLVE), "list every best plan"},
    {"limit", 0, VALUE_COUNT, "N", FIELD(limit), BIT(SOLVE), "with --all, stop after N plans"},
    {"no-solve", 0, VALUE_NONE, NULL, FIELD(no_solve), BIT(CHECK) | BIT(VERIFY), "do not search"},
    {"batch", 0, VALUE_NONE, NULL, FIELD(batch), BIT(VERIFY), "judge a plan on each line of JSON"},
    {"best", 0, VALUE_NONE, NULL, FIELD(best), BIT(GRAPH), "keep only the states on best plans"},
    {"define", 'D', VALUE_DEFINE, "NAME=VALUE", FIELD(defines), EVERY_COMMAND, "give a param another value"},
    {"format", 0, VALUE_FORMAT, "FORMAT", FIELD(format), EVERY_COMMAND, "choose the form of the output"},
    {"output", 'o', VALUE_PATH, "FILE", FIELD(output), EVERY_COMMAND,
     "write to FILE, once the output is whole"},
    {"jobs", 'j', VALUE_THREADS, "N", FIELD(jobs), EVERY_COMMAND,
     "use N threads (default: one for each usable core)"},
    {"timeout", 0, VALUE_SECONDS, "SECONDS", FIELD(timeout), EVERY_COMMAND,
     "give up after this long (default: 60; solve: never)"},
    {"max-memory", 0, VALUE_SIZE, "SIZE", FIELD(max_memory), EVERY_COMMAND,
     "give up past SIZE, such as 2G (default: half of all)"},
    {"color", 0, VALUE_COLOR, "WHEN", FIELD(color), EVERY_COMMAND, "auto, always or never"},
    {"help", 'h', VALUE_NONE, NULL, FIELD(help), EVERY_COMMAND, "show this help"},
    {"version", 0, VALUE_NONE, NULL, FIELD(version), EVERY_COMMAND, "show the version"},
};
