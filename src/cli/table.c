#include "cli/table.h"

#define FIELD(name) offsetof(Options, name)

const char *const format_names[FORMAT_COUNT] = {"text", "steps", "json", "tap", "csv", "dot", "html"};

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
