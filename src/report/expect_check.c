// A Checkup as text, JSON and TAP.
#include "analysis/expect_check.h"

#include "base/text.h"
#include "report/errors.h"
#include "report/steps.h"

static void write_fault(Writer *out, const Diagnostic *fault) {
    if (fault->at.line > 0)
        write_format(out, "line %u: ", fault->at.line);
    write_safe(out, fault->message);
}

static void write_failure(Writer *out, const Checkup *checkup) {
    const Diagnostics *errors = &checkup->result.errors;
    if (errors->count > 0)
        write_fault(out, &errors->items[0]);
    if (errors->count > 1) {
        write_text(out, " (and ");
        write_counted(out, errors->count - 1, "more error");
        write_char(out, ')');
    }
    for (size_t i = 0; i < checkup->misses.count; i++) {
        write_text(out, i > 0 ? "; " : "");
        write_fault(out, &checkup->misses.items[i]);
    }
}

static void write_pass(Writer *out, const Checkup *checkup) {
    const Answer *answer = &checkup->result.answer;
    char cost[NUMBER_TEXT_SIZE];
    if (checkup->is_only_validated) {
        write_text(out, "valid");
    } else if (answer->outcome == OUTCOME_SOLVED) {
        write_counted(out, answer->plan.length, "crossing");
        if (checkup->result.puzzle->boat.has_cost)
            write_format(out, ", cost %s", number_text(answer->cost, cost));
        write_count(out, ", ", answer->plans, "best plan");
    } else {
        write_text(out, "no solution");
    }
    write_count(out, ", ", answer->states, "state");
    if (checkup->rows_held > 0) {
        write_text(out, "; ");
        write_counted(out, checkup->rows_held, "expectation");
        write_text(out, " met");
    }
}

static void write_gave_up(Writer *out, const Checkup *checkup) {
    Result unfinished = {.status = STATUS_LIMIT, .stop = checkup->result.stop};
    write_result_text(out, (Style){0},
                      checkup->result.status == STATUS_LIMIT ? &checkup->result : &unfinished);
}

void write_checkup_text(Writer *out, Style style, const Checkup *checkup) {
    static const struct {
        const char *label;
        Tint tint;
        void (*write_details)(Writer *out, const Checkup *checkup);
    } grades[GRADE_COUNT] = {
        {"ok     ", TINT_GOOD, write_pass},
        {"FAIL   ", TINT_BAD, write_failure},
        {"LIMIT  ", TINT_WARNING, write_gave_up},
    };
    write_tinted(out, style, grades[checkup->grade].tint, grades[checkup->grade].label);
    write_safe(out, checkup->result.source->path);
    write_text(out, ": ");
    grades[checkup->grade].write_details(out, checkup);
    write_char(out, '\n');
}

void write_checkup_json(Writer *out, const Checkup *checkup, bool with_plan) {
    Result result = checkup->result;
    if (checkup->grade == GRADE_GAVE_UP)
        result.status = STATUS_LIMIT;
    write_text(out, "{\"file\": ");
    write_json_string(out, result.source->path);
    write_text(out, checkup->grade == GRADE_PASSED ? ", \"passed\": true, " : ", \"passed\": false, ");
    if (checkup->is_only_validated && result.status != STATUS_LIMIT) {
        write_text(out, "\"status\": \"valid\", \"name\": ");
        write_json_string(out, result.puzzle->name);
    } else {
        write_result_keys(out, &result);
    }
    if (checkup->misses.count > 0) {
        write_text(out, ", \"failures\": ");
        write_errors_json(out, result.source, &checkup->misses);
    }
    if (with_plan && result.answer.outcome == OUTCOME_SOLVED) {
        write_text(out, ", \"plan\": ");
        write_plan_json(out, result.puzzle, &result.answer.plan);
    }
    write_text(out, "}\n");
}

// A bare # in a file's name could turn a failure into a "# TODO" or a "# SKIP".
static void write_tap_name(Writer *out, const char *name) {
    for (;;) {
        size_t plain = strcspn(name, "#\\");
        write_safe_bytes(out, name, plain);
        if (name[plain] == '\0')
            return;
        write_char(out, '\\');
        write_char(out, name[plain]);
        name += plain + 1;
    }
}

static void write_tap_comments(Writer *out, const Diagnostics *faults) {
    for (size_t i = 0; i < faults->count; i++) {
        write_text(out, "# ");
        write_fault(out, &faults->items[i]);
        write_char(out, '\n');
    }
}

void write_checkup_tap(Writer *out, size_t number, const Checkup *checkup) {
    write_text(out, checkup->grade == GRADE_PASSED ? "ok " : "not ok ");
    write_unsigned(out, number);
    write_text(out, " - ");
    write_tap_name(out, checkup->result.source->path);
    write_char(out, '\n');
    if (checkup->grade == GRADE_GAVE_UP) {
        write_text(out, "# ");
        write_gave_up(out, checkup);
        write_char(out, '\n');
    } else {
        write_tap_comments(out, &checkup->result.errors);
        write_tap_comments(out, &checkup->misses);
    }
}
