#include "report/result.h"

#include "base/text.h"
#include "report/errors.h"
#include "report/steps.h"

static void write_number_key(Writer *out, const char *key, Number value) {
    char text[NUMBER_TEXT_SIZE];
    write_text(out, key);
    write_text(out, number_text(value, text));
}

static void write_string_key(Writer *out, const char *key, const char *value) {
    if (value) {
        write_text(out, key);
        write_json_string(out, value);
    }
}

static void write_limit_keys(Writer *out, const Result *result) {
    const Answer *answer = &result->answer;
    write_string_key(out, ", \"reason\": ", stop_name(result->stop));
    if (outcome_is_unsolvable(answer->outcome))
        write_text(out, ", \"solvable\": false");
    if (answer->outcome != OUTCOME_GAVE_UP || !result->puzzle)
        return;
    write_text(out, ", \"least_crossings\": ");
    write_unsigned(out, answer->least_crossings);
    if (result->puzzle->boat.has_cost)
        write_number_key(out, ", \"least_cost\": ", answer->least_cost);
}

void write_result_keys(Writer *out, const Result *result) {
    const Answer *answer = &result->answer;
    write_string_key(out, "\"status\": ", status_name(result->status));
    write_string_key(out, ", \"name\": ", result->puzzle ? result->puzzle->name : NULL);
    if (result->status == STATUS_ERROR) {
        write_text(out, ", \"errors\": ");
        write_errors_json(out, result->source, &result->errors);
        return;
    }
    if (answer->outcome == OUTCOME_SOLVED) {
        write_text(out, ", \"crossings\": ");
        write_unsigned(out, answer->plan.length);
        write_number_key(out, ", \"cost\": ", answer->cost);
    }
    write_string_key(out, ", \"plans\": ", answer->plans);
    write_string_key(out, ", \"states\": ", answer->states);
    write_string_key(out, ", \"method\": ", answer->method);
    if (result->status == STATUS_LIMIT)
        write_limit_keys(out, result);
}

static void write_solved(Writer *out, Style style, const Result *result) {
    const Answer *answer = &result->answer;
    char cost[NUMBER_TEXT_SIZE];
    write_tinted(out, style, TINT_GOOD, "Solved");
    write_text(out, " in ");
    write_counted(out, answer->plan.length, "crossing");
    if (answer->plan.length == 0)
        write_text(out, ": the start is already a goal.");
    else if (result->puzzle->boat.has_cost)
        write_format(out, " at a cost of %s, the least possible.", number_text(answer->cost, cost));
    else
        write_text(out, ", the fewest possible.");
}

static void write_unsolvable(Writer *out, Style style, const Result *result) {
    char cost[NUMBER_TEXT_SIZE];
    write_tinted(out, style, TINT_BAD, "No solution");
    if (result->answer.outcome == OUTCOME_OVER_MAX_COST)
        write_format(out, " within the max_cost of %s.", number_text(result->puzzle->boat.max_cost, cost));
    else if (result->answer.outcome == OUTCOME_ILLEGAL_START)
        write_text(out, ": the start breaks a rule.");
    else
        write_text(out, ": the goal cannot be reached.");
}

void write_count(Writer *out, const char *lead, const char *count, const char *noun) {
    if (!count)
        return;
    write_text(out, lead);
    write_text(out, count);
    write_char(out, ' ');
    write_text(out, noun);
    write_text(out, strcmp(count, "1") == 0 ? "" : "s");
}

static void write_gave_up(Writer *out, Style style, const Result *result) {
    const Answer *answer = &result->answer;
    bool is_open = answer->outcome == OUTCOME_GAVE_UP;
    write_tinted(out, style, TINT_WARNING, is_open ? "Gave up" : " Gave up on the rest");
    write_format(out, ": %s.", stop_name(result->stop));
    if (is_open && answer->least_crossings > 1) {
        write_text(out, " There is no plan of ");
        write_counted(out, answer->least_crossings - 1, "crossing");
        write_text(out, " or fewer.");
    }
    char cost[NUMBER_TEXT_SIZE];
    if (is_open && answer->least_cost > 0 && result->puzzle->boat.has_cost)
        write_format(out, " No plan costs less than %s.", number_text(answer->least_cost, cost));
}

void write_result_text(Writer *out, Style style, const Result *result) {
    const Answer *answer = &result->answer;
    if (answer->outcome == OUTCOME_SOLVED)
        write_solved(out, style, result);
    else if (outcome_is_unsolvable(answer->outcome))
        write_unsolvable(out, style, result);
    if (answer->outcome != OUTCOME_GAVE_UP && (answer->plans || answer->states)) {
        write_count(out, " ", answer->plans, "best plan");
        write_count(out, answer->plans ? ", " : " ", answer->states, "reachable state");
        write_char(out, '.');
    }
    if (result->status == STATUS_LIMIT)
        write_gave_up(out, style, result);
}
