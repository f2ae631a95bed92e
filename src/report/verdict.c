#include "report/verdict.h"

#include "base/text.h"
#include "report/steps.h"
#include "report/words/wording.h"

enum { MOST_NAMED = 12 };

static void write_number(Writer *out, Number number) {
    char text[NUMBER_TEXT_SIZE];
    write_text(out, number_text(number, text));
}

// The crossing that made the plan illegal, or NULL if the start did.
static const Crossing *bad_crossing(const Verdict *verdict) {
    return verdict->step ? &verdict->plan.crossings[verdict->step - 1] : NULL;
}

// How many of an actor must still leave a place.
static int64_t surplus(const Verdict *verdict, size_t place, size_t actor) {
    const int64_t *goal = verdict->puzzle->actors[actor].goal;
    int64_t there = state_party(verdict->puzzle, verdict->reached, place)[actor];
    return goal ? greatest(there - goal[place], 0) : 0;
}

// Returns how many actors have someone left at the place, and writes the first few.
static size_t write_left_at(Writer *out, const Verdict *verdict, size_t place, const char *opening) {
    const Puzzle *puzzle = verdict->puzzle;
    size_t named = 0;
    uint64_t unnamed = 0;
    for (size_t actor = 0; actor < puzzle->actor_count; actor++) {
        int64_t count = surplus(verdict, place, actor);
        if (!count || named == MOST_NAMED) {
            unnamed += (uint64_t)count;
            continue;
        }
        write_text(out, named++ ? ", " : opening);
        if (count > 1)
            write_format(out, "%lld ", (long long)count);
        write_text(out, puzzle->actors[actor].label);
    }
    if (unnamed)
        write_format(out, " and %llu more", (unsigned long long)unnamed);
    return named;
}

static void write_shortfall(Writer *out, const Verdict *verdict) {
    const Puzzle *puzzle = verdict->puzzle;
    const char *separator = "";
    for (size_t place = 0; place < puzzle->place_count; place++) {
        if (write_left_at(out, verdict, place, separator)) {
            write_format(out, " must still leave %s", puzzle->places[place]);
            separator = "; ";
        }
    }
    if (!state_has_boat_at_goal(puzzle, verdict->reached))
        write_format(out, "%sthe boat must end at %s", separator, puzzle->places[puzzle->boat.goal]);
}

static void write_overspending(Writer *out, const Verdict *verdict) {
    write_text(out, "the cost comes to ");
    write_number(out, verdict->replay.cost);
    write_format(out, ", past the max_cost on line %u, which is ", verdict->puzzle->boat.max_cost_at.line);
    write_number(out, verdict->puzzle->boat.max_cost);
}

static bool has_reason(const Verdict *verdict) {
    return verdict->reason || verdict->kind == VERDICT_INCOMPLETE || verdict->kind == VERDICT_ILLEGAL;
}

// The reason is a clause, with no capital or full stop.
static void write_reason(Writer *out, const Verdict *verdict) {
    if (verdict->reason)
        write_text(out, verdict->reason);
    else if (verdict->kind == VERDICT_INCOMPLETE)
        write_shortfall(out, verdict);
    else if (verdict->replay.end == REPLAY_OVER_MAX_COST)
        write_overspending(out, verdict);
    else
        write_breach_words(out, verdict->puzzle, &verdict->replay.breach, verdict->reached,
                           bad_crossing(verdict));
}

static void write_reason_line(Writer *out, const Verdict *verdict) {
    write_text(out, "  ");
    write_reason(out, verdict);
    write_char(out, '\n');
}

static void write_key(Writer *out, const char *key) {
    write_text(out, ", \"");
    write_text(out, key);
    write_text(out, "\": ");
}

static void write_string_key(Writer *out, const char *key, const char *text) {
    if (!text)
        return;
    write_key(out, key);
    write_json_string(out, text);
}

static void write_count_key(Writer *out, const char *key, uint64_t count) {
    write_key(out, key);
    write_unsigned(out, count);
}

static void write_number_key(Writer *out, const char *key, Number number) {
    write_key(out, key);
    write_number(out, number);
}

static void write_rule_keys(Writer *out, const Verdict *verdict) {
    static const char *const kinds[] = {
        [RULE_CAPACITY] = "capacity",     [RULE_MIN_CREW] = "min_crew", [RULE_ROWERS] = "rowers",
        [RULE_MAX_WEIGHT] = "max_weight", [RULE_TOGETHER] = "together", [RULE_ALONE] = "alone",
        [RULE_OUTNUMBER] = "outnumber",   [RULE_WHEN] = "when"};
    const Breach *breach = &verdict->replay.breach;
    const Rule *rule = &verdict->puzzle->rules[breach->index];
    write_string_key(out, "fault", kinds[rule->kind]);
    write_count_key(out, "line", rule->at.line);
    write_string_key(out, "because", rule->because);
    write_string_key(out, "place",
                     breach->place == IN_THE_BOAT ? "boat" : verdict->puzzle->places[breach->place]);
}

static void write_fault_keys(Writer *out, const Verdict *verdict) {
    const Breach *breach = &verdict->replay.breach;
    if (verdict->replay.end == REPLAY_OVER_MAX_COST) {
        write_string_key(out, "fault", "max_cost");
        write_count_key(out, "line", verdict->puzzle->boat.max_cost_at.line);
    } else if (breach->kind == BREACH_RULE) {
        write_rule_keys(out, verdict);
    } else if (breach->kind == BREACH_COUNTER) {
        write_string_key(out, "fault", "counter");
        write_count_key(out, "line", verdict->puzzle->counters[breach->index].at.line);
        write_string_key(out, "because", verdict->puzzle->counters[breach->index].because);
    } else {
        write_string_key(out, "fault",
                         breach->kind == BREACH_ABSENT     ? "absent"
                         : breach->kind == BREACH_NO_ROUTE ? "no_route"
                                                           : "boat_elsewhere");
    }
}

// {"left": {"goat": 1}}
static void write_remaining(Writer *out, const Verdict *verdict) {
    const Puzzle *puzzle = verdict->puzzle;
    write_key(out, "remaining");
    write_char(out, '{');
    const char *separator = "";
    for (size_t place = 0; place < puzzle->place_count; place++) {
        size_t named = 0;
        for (size_t actor = 0; actor < puzzle->actor_count; actor++) {
            int64_t count = surplus(verdict, place, actor);
            if (count && !named)
                write_format(out, "%s\"%s\": {", separator, puzzle->places[place]);
            if (count)
                write_format(out, "%s\"%s\": %lld", named++ ? ", " : "", puzzle->actors[actor].label,
                             (long long)count);
        }
        if (named) {
            write_char(out, '}');
            separator = ", ";
        }
    }
    write_char(out, '}');
}

static void write_comparison_keys(Writer *out, const Verdict *verdict) {
    write_count_key(out, "best_crossings", verdict->best.crossings);
    write_number_key(out, "best_cost", verdict->best.cost);
    write_number_key(out, "excess", verdict->replay.cost - verdict->best.cost);
}

void write_verdict_keys(Writer *out, const Verdict *verdict) {
    static const char *const names[] = {"optimal", "suboptimal", "legal", "incomplete",
                                        "illegal", "malformed",  "limit"};
    VerdictKind kind = verdict->kind;
    write_text(out, "\"verdict\": ");
    write_json_string(out, names[kind]);
    if (kind == VERDICT_ILLEGAL || (kind == VERDICT_MALFORMED && verdict->step))
        write_count_key(out, "step", verdict->step);
    if (kind <= VERDICT_INCOMPLETE) {
        write_count_key(out, "crossings", verdict->plan.length);
        write_number_key(out, "cost", verdict->replay.cost);
    }
    if (kind <= VERDICT_SUBOPTIMAL)
        write_comparison_keys(out, verdict);
    if (has_reason(verdict)) {
        Writer words = writer_to_memory(out->arena);
        write_reason(&words, verdict);
        write_string_key(out, "reason", writer_text(&words));
    }
    if (kind == VERDICT_INCOMPLETE)
        write_remaining(out, verdict);
    if (kind == VERDICT_ILLEGAL)
        write_fault_keys(out, verdict);
}

// "7 crossings", or "5 crossings at a cost of 17".
static void write_measure(Writer *out, const Puzzle *puzzle, size_t crossings, Number cost) {
    write_counted(out, crossings, "crossing");
    if (puzzle->boat.has_cost) {
        write_text(out, " at a cost of ");
        write_number(out, cost);
    }
}

static void write_excess(Writer *out, const Verdict *verdict) {
    Number excess = verdict->replay.cost - verdict->best.cost;
    write_text(out, ", ");
    if (excess) {
        write_number(out, excess);
        write_text(out, " more than the best");
    } else {
        write_text(out, "as cheap as the best but longer");
    }
    write_text(out, ". A best plan has ");
    write_measure(out, verdict->puzzle, verdict->best.crossings, verdict->best.cost);
}

static void write_illegal(Writer *out, Style style, const Verdict *verdict) {
    write_tinted(out, style, TINT_BAD, "Illegal");
    if (verdict->step) {
        write_format(out, " at step %zu, ", verdict->step);
        write_crossing(out, verdict->puzzle, bad_crossing(verdict));
    } else {
        write_text(out, " from the start");
    }
    write_char(out, '\n');
    write_reason_line(out, verdict);
}

void write_verdict_text(Writer *out, Style style, const Verdict *verdict) {
    static const char *const openings[] = {"Optimal", "Suboptimal", "Legal", "Incomplete"};
    VerdictKind kind = verdict->kind;
    if (kind == VERDICT_ILLEGAL) {
        write_illegal(out, style, verdict);
        return;
    }
    write_tinted(out, style, kind == VERDICT_INCOMPLETE ? TINT_BAD : TINT_GOOD, openings[kind]);
    write_text(out, kind == VERDICT_INCOMPLETE ? ": legal so far, with " : ": solves the puzzle in ");
    write_measure(out, verdict->puzzle, verdict->plan.length, verdict->replay.cost);
    if (kind == VERDICT_OPTIMAL)
        write_text(out, verdict->puzzle->boat.has_cost ? ", the least possible" : ", the fewest possible");
    else if (kind == VERDICT_SUBOPTIMAL)
        write_excess(out, verdict);
    write_text(out, ".\n");
    if (has_reason(verdict))
        write_reason_line(out, verdict);
}
