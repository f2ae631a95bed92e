#include "page/table.h"

#include "base/text.h"
#include "referee/party.h"
#include "report/diagnosis.h"
#include "report/words/phrases.h"
#include "report/words/wording.h"

// Comes before item `index` of a list.
static void write_comma(Writer *out, size_t index) {
    if (index > 0)
        write_char(out, ',');
}

static void write_integers(Writer *out, const int64_t *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        write_comma(out, i);
        write_text(out, values[i] < 0 ? "-" : "");
        write_unsigned(out, (uint64_t)greatest(values[i], -values[i]));
    }
}

static void write_list(Writer *out, const int64_t *values, size_t count) {
    write_char(out, '[');
    write_integers(out, values, count);
    write_char(out, ']');
}

static void write_place_list(Writer *out, PlaceSet places) {
    int64_t list[MAX_PLACES];
    size_t count = 0;
    for (; places; places &= places - 1)
        list[count++] = __builtin_ctzll(places);
    write_list(out, list, count);
}

static void write_cost(Writer *out, Number cost) {
    write_char(out, '"');
    write_integers(out, &cost, 1);
    write_char(out, '"');
}

static void write_key(Writer *out, const char *key) {
    write_text(out, ",\"");
    write_text(out, key);
    write_text(out, "\":");
}

// Writes the key, and null unless there is a value to follow.
static bool write_key_if(Writer *out, const char *key, bool has_value) {
    write_key(out, key);
    write_text(out, has_value ? "" : "null");
    return has_value;
}

static void write_setting(Writer *out, const Puzzle *puzzle) {
    Writer words = writer_to_memory(out->arena);
    write_key(out, "goal");
    write_goal_words(&words, puzzle);
    write_words_as_json(out, &words);

    write_key(out, "setting");
    write_start_words(&words, puzzle);
    write_char(&words, ' ');
    write_goal_words(&words, puzzle);
    if (puzzle->place_count > 2) {
        write_char(&words, ' ');
        write_route_words(&words, puzzle);
    }
    if (puzzle->boat.has_cost || puzzle->boat.has_max_cost) {
        write_char(&words, ' ');
        write_cost_words(&words, puzzle);
    }
    write_words_as_json(out, &words);
}

static void write_rule(Writer *out, size_t index, Writer *words, Position at, const char *because) {
    write_comma(out, index);
    write_format(out, "{\"line\":%u,\"words\":", at.line);
    write_words_as_json(out, words);
    write_key(out, "because");
    write_json_string(out, because);
    write_char(out, '}');
}

// On the page a counter, or a family of them, is one more rule.
static bool starts_rule(const Counter *counter) {
    return counter->member <= 1;
}

static void write_rules(Writer *out, const Puzzle *puzzle) {
    Writer words = writer_to_memory(out->arena);
    size_t count = 0;
    write_text(out, ",\"rules\":[");
    for (uint32_t i = 0; i < puzzle->rule_count; i++) {
        write_rule_words(&words, puzzle, &puzzle->rules[i]);
        write_rule(out, count++, &words, puzzle->rules[i].at, puzzle->rules[i].because);
    }
    for (uint32_t i = 0; i < puzzle->counter_count; i++) {
        if (starts_rule(&puzzle->counters[i])) {
            write_counter_words(&words, puzzle, &puzzle->counters[i]);
            write_rule(out, count++, &words, puzzle->counters[i].at, puzzle->counters[i].because);
        }
    }
    write_text(out, "],\"counters\":[");
    for (uint32_t i = 0; i < puzzle->counter_count; i++) {
        write_comma(out, i);
        write_json_string(out, puzzle->counters[i].label);
    }
    write_char(out, ']');
}

static void write_places_and_boat(Writer *out, const Puzzle *puzzle) {
    write_text(out, ",\"places\":[");
    for (uint32_t place = 0; place < puzzle->place_count; place++) {
        write_comma(out, place);
        write_format(out, "{\"name\":\"%s\",\"routes\":", puzzle->places[place]);
        write_place_list(out, routes_from(puzzle, place));
        write_char(out, '}');
    }
    const Boat *boat = &puzzle->boat;
    write_format(out, "],\"boat\":{\"start\":%u,\"hasCost\":%s", boat->start,
                 boat->has_cost ? "true" : "false");
    if (write_key_if(out, "goal", boat->goal != ANY_PLACE))
        write_unsigned(out, boat->goal);
    if (write_key_if(out, "seats", boat->capacity > 0))
        write_integers(out, &boat->capacity, 1);
    if (write_key_if(out, "maxCost", boat->has_max_cost))
        write_cost(out, boat->max_cost);
    write_char(out, '}');
}

static void write_actors(Writer *out, const Puzzle *puzzle) {
    write_text(out, ",\"actors\":[");
    for (uint32_t i = 0; i < puzzle->actor_count; i++) {
        const Actor *actor = &puzzle->actors[i];
        write_comma(out, i);
        write_format(out,
                     "{\"name\":\"%s\",\"label\":\"%s\",\"member\":%u,\"count\":%lld,\"icon\":", actor->name,
                     actor->label, actor->member, (long long)actor->count);
        write_json_string(out, actor->icon);
        write_key(out, "start");
        write_list(out, actor->start, puzzle->place_count);
        if (write_key_if(out, "goal", actor->goal))
            write_list(out, actor->goal, puzzle->place_count);
        write_char(out, '}');
    }
    write_char(out, ']');
}

static void write_attributes(Writer *out, const Puzzle *puzzle) {
    size_t count = 0;
    write_text(out, ",\"attributes\":[");
    for (const Tally *tally = puzzle->tallies; tally < puzzle->tallies + puzzle->tally_count; tally++) {
        for (uint32_t i = 0; tally->kind == TALLY_OF_ATTRIBUTE && i < tally->size; i++) {
            write_comma(out, count++);
            write_format(out, "[%u,\"%s ", tally->actors[i], tally->name);
            write_decimal(out, tally_weight(tally, i) * (tally->in_thousandths ? 1 : NUMBER_ONE));
            write_text(out, "\"]");
        }
    }
    write_char(out, ']');
}

static void write_trips(Writer *out, const PageData *page) {
    size_t count;
    write_text(out, ",\"readings\":[");
    for (size_t i = 0; i < interner_count(&page->readings); i++) {
        const int64_t *values = interned(&page->readings, i, &count);
        write_comma(out, i);
        write_list(out, values, count);
    }
    write_text(out, "],\"trips\":[");
    for (size_t i = 0; i < interner_count(&page->trips); i++) {
        const int64_t *trip = interned(&page->trips, i, &count);
        write_comma(out, i);
        write_char(out, '[');
        write_integers(out, trip, TRIP_COST);
        write_char(out, ',');
        write_cost(out, trip[TRIP_COST]);
        for (size_t entry = TRIP_CREW; entry < count; entry += 2) {
            write_char(out, ',');
            write_list(out, &trip[entry], 2);
        }
        write_char(out, ']');
    }
    write_char(out, ']');
}

static void write_indices(Writer *out, const uint32_t *indices, size_t count) {
    write_char(out, '[');
    for (size_t i = 0; i < count; i++) {
        write_comma(out, i);
        write_unsigned(out, indices[i]);
    }
    write_char(out, ']');
}

static void write_best(Writer *out, const PageData *page) {
    write_text(out, "{\"cost\":");
    write_cost(out, page->answer->cost);
    write_key(out, "trips");
    write_indices(out, page->plan, page->answer->plan.length);
    write_char(out, '}');
}

static void write_check(Writer *out, const RuleCheck *check, uint32_t rule) {
    write_format(out, "{\"rule\":%u", rule);
    if (write_key_if(out, "places", check->places))
        write_place_list(out, check->places);
    if (write_key_if(out, "trees", check->trees))
        write_indices(out, check->trees, check->tree_count);
    write_text(out, ",\"forks\":[");
    for (size_t i = 0; i < check->fork_count; i++) {
        const TreeFork *fork = &check->forks[i];
        write_comma(out, i);
        write_list(out, (int64_t[]){fork->question, fork->at_most, fork->yes, fork->no}, 4);
    }
    write_text(out, "]}");
}

static void write_play(Writer *out, const PageData *page) {
    write_text(out, "{\"states\":[");
    for (size_t i = 0; i < page->state_count; i++) {
        const PageState *state = &page->states[i];
        write_comma(out, i);
        write_char(out, '[');
        write_integers(out, (int64_t[]){state->parent, state->trip, state->best_trip, state->crossings_left},
                       4);
        write_char(out, ',');
        write_cost(out, state->cost_left);
        write_char(out, ']');
    }
    write_text(out, "],\"checks\":[");
    uint32_t rules_so_far = page->puzzle->rule_count;
    for (size_t i = 0; i < page->checks.count; i++) {
        const RuleCheck *check = &page->checks.items[i];
        rules_so_far += check->is_counter && starts_rule(&page->puzzle->counters[check->index]);
        write_comma(out, i);
        write_check(out, check, check->is_counter ? rules_so_far - 1 : check->index);
    }
    write_text(out, "]}");
}

void write_page_table(Writer *out, const PageData *page) {
    const Puzzle *puzzle = page->puzzle;
    write_format(out, "{\"maxStates\":%d,\"description\":", PAGE_MAX_STATES);
    write_json_string(out, puzzle->description);
    write_setting(out, puzzle);
    write_rules(out, puzzle);
    write_places_and_boat(out, puzzle);
    write_actors(out, puzzle);
    write_attributes(out, puzzle);
    write_trips(out, page);
    if (write_key_if(out, "best", page->answer->outcome == OUTCOME_SOLVED))
        write_best(out, page);
    write_key(out, "why");
    Writer why = writer_to_memory(out->arena);
    if (page->why)
        write_why(&why, puzzle, page->why);
    write_json_string(out, page->why ? writer_text(&why) : NULL);
    if (write_key_if(out, "play", page->is_playable))
        write_play(out, page);
    write_char(out, '}');
}
