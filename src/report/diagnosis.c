// A diagnosis in words. The JSON carries the same sentences beside the figures behind them.
#include "report/diagnosis.h"

#include "base/text.h"
#include "report/errors.h"
#include "report/steps.h"
#include "report/words/phrases.h"
#include "report/words/wording.h"

static void write_attempt(Writer *out, const Puzzle *puzzle, const Crossing *crossing) {
    write_format(out, "%s -> %s: ", puzzle->places[crossing->from], puzzle->places[crossing->to]);
    write_crew_briefly(out, puzzle, crossing);
}

static void write_reason(Writer *out, const Puzzle *puzzle, const Obstacle *obstacle) {
    write_breach_words(out, puzzle, &obstacle->breach, &obstacle->before, obstacle->crossing);
}

static void write_illegal_end(Writer *out, const Puzzle *puzzle, const Diagnosis *diagnosis,
                              const char *end) {
    write_format(out, "The %s itself is illegal", end);
    if (diagnosis->obstacles.count > 0) {
        write_text(out, ": ");
        write_reason(out, puzzle, diagnosis->obstacles.items);
    }
    write_text(out, ".\n");
}

static void write_closest(Writer *out, const Puzzle *puzzle, const Diagnosis *diagnosis) {
    const State *closest = diagnosis->closest;
    if (diagnosis->closest_crossings == 0) {
        write_text(out, "No plan gets closer to the goal than the start:\n");
    } else {
        write_text(out, "The closest that any plan gets, after ");
        write_counted(out, diagnosis->closest_crossings, "crossing");
        write_text(out, ":\n");
    }
    for (uint32_t place = 0; place < puzzle->place_count; place++) {
        write_format(out, "  %s%s: ", puzzle->places[place],
                     state_has_boat_at(closest, place) ? ", with the boat" : "");
        write_party_briefly(out, puzzle, state_party(puzzle, closest, place));
        write_char(out, '\n');
    }
    if (diagnosis->obstacles.count > 0)
        write_text(out, "What blocks the way on:\n");
    for (size_t i = 0; i < diagnosis->obstacles.count; i++) {
        const Obstacle *obstacle = &diagnosis->obstacles.items[i];
        write_text(out, "  ");
        if (obstacle->lead_in) {
            write_attempt(out, puzzle, obstacle->lead_in);
            write_text(out, "; then ");
        }
        write_attempt(out, puzzle, obstacle->crossing);
        write_text(out, "\n    Refused: ");
        write_reason(out, puzzle, obstacle);
        write_text(out, ".\n");
    }
}

static void write_cause(Writer *out, const Puzzle *puzzle, const Diagnosis *diagnosis) {
    switch (diagnosis->cause) {
    case CAUSE_ILLEGAL_START:
        write_illegal_end(out, puzzle, diagnosis, "start");
        break;
    case CAUSE_ILLEGAL_GOAL:
        write_illegal_end(out, puzzle, diagnosis, "goal");
        break;
    case CAUSE_NO_ROUTE:
        write_format(out, "No route leads from %s, where the boat starts, to %s.\n",
                     puzzle->places[puzzle->boat.start], puzzle->places[diagnosis->cut_off]);
        break;
    case CAUSE_MAX_COST:
        write_format(out, "The max_cost on line %u allows only ", puzzle->boat.max_cost_at.line);
        write_decimal(out, puzzle->boat.max_cost);
        write_text(out, ".\n");
        break;
    case CAUSE_NO_WAY:
        if (diagnosis->closest)
            write_closest(out, puzzle, diagnosis);
        break;
    }
}

static void write_remedy(Writer *out, const Puzzle *puzzle, const Remedy *remedy) {
    if (remedy->kind == REMEDY_MAX_COST) {
        write_text(out, "The least cost of any plan is ");
        write_decimal(out, remedy->cost);
        write_text(out, ", in ");
    } else if (remedy->kind == REMEDY_CAPACITY) {
        write_text(out, "It can be solved with ");
        write_counted(out, (uint64_t)remedy->capacity, "seat");
        write_text(out, ": ");
    } else {
        write_text(out, "It can be solved without ");
        write_rule_name(out, &puzzle->rules[remedy->rule]);
        write_text(out, ": ");
    }
    write_counted(out, remedy->crossings, "crossing");
    if (puzzle->boat.has_cost && remedy->kind != REMEDY_MAX_COST) {
        write_text(out, ", at a cost of ");
        write_decimal(out, remedy->cost);
    }
    write_char(out, '.');
    if (remedy->kind == REMEDY_CAPACITY && remedy->capacity > puzzle->boat.capacity + 1)
        write_text(out, remedy->is_least ? " No fewer seats will do." : " Fewer seats may do.");
}

void write_why(Writer *out, const Puzzle *puzzle, const Diagnosis *diagnosis) {
    write_cause(out, puzzle, diagnosis);
    for (size_t i = 0; i < diagnosis->remedies.count; i++) {
        write_remedy(out, puzzle, &diagnosis->remedies.items[i]);
        write_char(out, '\n');
    }
    if (diagnosis->no_capacity_helps)
        write_text(out, "No number of seats makes it solvable.\n");
    if (diagnosis->no_drop_helps)
        write_text(out, "Dropping any one rule leaves it unsolvable.\n");
    if (diagnosis->cut_short)
        write_text(out, "The search for causes and cures was cut short, so there may be more to find.\n");
}

static void put_closest(JsonWriter *json, const Puzzle *puzzle, const Diagnosis *diagnosis) {
    const State *closest = diagnosis->closest;
    json_open_object(json, "closest");
    json_put_unsigned(json, "crossings", diagnosis->closest_crossings);
    json_put_string(json, "boat", puzzle->places[state_boat_place(closest)]);
    json_open_object(json, "places");
    for (uint32_t place = 0; place < puzzle->place_count; place++)
        put_party(json, puzzle->places[place], puzzle, state_party(puzzle, closest, place));
    json_close(json);
    json_close(json);
}

static void put_obstacle(JsonWriter *json, const Puzzle *puzzle, const Obstacle *obstacle) {
    const Breach *breach = &obstacle->breach;
    assert(breach->kind == BREACH_RULE || breach->kind == BREACH_COUNTER);
    Crossing crossings[2];
    Plan attempt = {crossings, 0};
    if (obstacle->lead_in)
        crossings[attempt.length++] = *obstacle->lead_in;
    if (obstacle->crossing)
        crossings[attempt.length++] = *obstacle->crossing;
    json_open_object(json, NULL);
    put_line_number(json, "line",
                    breach->kind == BREACH_RULE ? puzzle->rules[breach->index].at
                                                : puzzle->counters[breach->index].at);
    put_plan(json, "attempt", puzzle, &attempt);
    write_reason(&json->words, puzzle, obstacle);
    json_put_words(json, "reason");
    json_close(json);
}

static void put_remedy(JsonWriter *json, const Puzzle *puzzle, const Remedy *remedy) {
    static const char *const changes[] = {"max_cost", "capacity", "drop_rule"};
    json_open_object(json, NULL);
    json_put_string(json, "change", changes[remedy->kind]);
    if (remedy->kind == REMEDY_CAPACITY) {
        json_put_integer(json, "capacity", remedy->capacity);
        json_put_bool(json, "least", remedy->is_least);
    }
    if (remedy->kind == REMEDY_DROP_RULE)
        put_line_number(json, "line", puzzle->rules[remedy->rule].at);
    json_put_unsigned(json, "crossings", remedy->crossings);
    json_put_number(json, "cost", remedy->cost);
    write_remedy(&json->words, puzzle, remedy);
    json_put_words(json, "text");
    json_close(json);
}

void put_diagnosis(JsonWriter *json, const char *key, const Puzzle *puzzle, const Diagnosis *diagnosis) {
    static const char *const causes[] = {"illegal_start", "illegal_goal", "no_route", "max_cost", "no_way"};
    json_open_object(json, key);
    json_put_string(json, "cause", causes[diagnosis->cause]);
    if (diagnosis->cause == CAUSE_NO_ROUTE)
        json_put_string(json, "place", puzzle->places[diagnosis->cut_off]);
    if (diagnosis->closest)
        put_closest(json, puzzle, diagnosis);
    json_open_array(json, "obstacles");
    for (size_t i = 0; i < diagnosis->obstacles.count; i++)
        put_obstacle(json, puzzle, &diagnosis->obstacles.items[i]);
    json_close(json);
    json_open_array(json, "remedies");
    for (size_t i = 0; i < diagnosis->remedies.count; i++)
        put_remedy(json, puzzle, &diagnosis->remedies.items[i]);
    json_close(json);
    json_put_bool(json, "cut_short", diagnosis->cut_short);
    json_close(json);
}
