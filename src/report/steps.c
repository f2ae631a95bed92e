#include "report/steps.h"

#include "report/crossing_cache.h"

enum { MOST_IN_SHORT_PLAN = 4096 }; // crossings, and names in their crews

bool plan_is_long(const Plan *plan) {
    size_t size = plan->length;
    for (size_t i = 0; i < plan->length && size <= MOST_IN_SHORT_PLAN; i++)
        size += plan->crossings[i].crew_size;
    return size > MOST_IN_SHORT_PLAN;
}

typedef struct {
    const Puzzle *puzzle;
    const char *empty_crew; // found when first needed, as that takes a look at every actor
} StepWords;

static void spell_step(Writer *out, const void *context, const Crossing *crossing) {
    const StepWords *words = context;
    write_text(out, ". ");
    write_way_and_names(out, words->puzzle, crossing);
    if (crossing->crew_size == 0)
        write_text(out, words->empty_crew);
    write_char(out, '\n');
}

void write_steps(Writer *out, const Puzzle *puzzle, const Plan *plan) {
    StepWords words = {puzzle, NULL};
    CrossingCache cache;
    crossing_cache_init(&cache, spell_step, &words);
    bool is_long = plan_is_long(plan);
    for (size_t i = 0; i < plan->length; i++) {
        if (is_long && writer_cuts_short(out)) {
            write_text(out, CUT_SHORT_LINE);
            return;
        }
        if (plan->crossings[i].crew_size == 0 && !words.empty_crew)
            words.empty_crew = empty_crew_text(puzzle);
        write_unsigned(out, i + 1);
        write_cached_crossing(out, &cache, &plan->crossings[i]);
    }
}

static void write_member_json(Writer *out, bool is_first, const Actor *actor, uint64_t count) {
    write_text(out, is_first ? "\"" : ", \"");
    write_text(out, actor->label);
    write_text(out, "\": ");
    write_unsigned(out, count);
}

void write_crew_json(Writer *out, const Puzzle *puzzle, const Crossing *crossing) {
    write_char(out, '{');
    for (uint32_t i = 0; i < crossing->crew_size; i++)
        write_member_json(out, i == 0, &puzzle->actors[crossing->crew[i].actor], crossing->crew[i].count);
    write_char(out, '}');
}

void write_party_json(Writer *out, const Puzzle *puzzle, const int64_t *counts) {
    write_char(out, '{');
    for (uint32_t actor = 0, written = 0; actor < puzzle->actor_count; actor++)
        if (counts[actor] > 0)
            write_member_json(out, written++ == 0, &puzzle->actors[actor], (uint64_t)counts[actor]);
    write_char(out, '}');
}

static void spell_json(Writer *out, const void *context, const Crossing *crossing) {
    const Puzzle *puzzle = context;
    write_text(out, "{\"from\": \"");
    write_text(out, puzzle->places[crossing->from]);
    write_text(out, "\", \"to\": \"");
    write_text(out, puzzle->places[crossing->to]);
    write_text(out, "\", \"crew\": ");
    write_crew_json(out, puzzle, crossing);
    write_char(out, '}');
}

void write_plan_json(Writer *out, const Puzzle *puzzle, const Plan *plan) {
    CrossingCache cache;
    crossing_cache_init(&cache, spell_json, puzzle);
    bool is_long = plan_is_long(plan);
    write_char(out, '[');
    for (size_t i = 0; i < plan->length; i++) {
        if (i > 0)
            write_text(out, ", ");
        if (is_long && writer_cuts_short(out)) {
            write_text(out, "null");
            break;
        }
        write_cached_crossing(out, &cache, &plan->crossings[i]);
    }
    write_char(out, ']');
}
