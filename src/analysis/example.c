// Parties are tried smallest first, which settles nearly every rule and, if they run out, proves that
// the rule cannot be broken. Where they are too many, or counters matter, seeded random parties are
// tried instead, and one that breaks the rule is thinned out for as long as it still does.
#include "analysis/example.h"

#include "base/hash.h"
#include "puzzle/rule_inputs.h"
#include "referee/crew_cursor.h"
#include "referee/party.h"

#include <string.h>

// A step is the judging of one case; it takes longer where there are many actors.
enum { MOST_STEPS = 50000, MOST_WORK = 10000000, THINNING_FACTOR = 8 };
enum { CASES_PER_PARTY = 8 };

typedef struct {
    Arena *arena;
    const Puzzle *puzzle;
    const int64_t *everyone;
    int64_t *counts, *saved_counts, *counters;
    bool *counters_read;
    CrewCursor cursor;
    // For the rule in hand.
    Rule rule; // narrowed to one case once that is broken
    Reading reading;
    Party party;
    int64_t steps_left;
    uint64_t seed;
} Hunt;

static void allow_more_steps(Hunt *hunt) {
    const Puzzle *puzzle = hunt->puzzle;
    hunt->steps_left = least(MOST_STEPS, MOST_WORK / (1 + puzzle->actor_count + puzzle->counter_count));
    if (budget_spent(hunt->arena->budget))
        hunt->steps_left = 0;
}

static bool breaks_as_placed(Hunt *hunt) {
    for (size_t i = 0; i < hunt->rule.case_count && hunt->steps_left > 0; i++) {
        hunt->steps_left = budget_spent(hunt->arena->budget) ? 0 : hunt->steps_left - 1;
        if (party_value(&hunt->party, &hunt->rule.cases[i])) {
            hunt->rule.cases += i;
            hunt->rule.case_count = 1;
            return true;
        }
    }
    return false;
}

static bool breaks_on_some_route(Hunt *hunt) {
    Party *party = &hunt->party;
    for (party->from = 0; party->from < hunt->puzzle->place_count; party->from++)
        for (party->to = 0; party->to < hunt->puzzle->place_count; party->to++)
            if (place_set_has(hunt->puzzle->routes[party->from], party->to) && breaks_as_placed(hunt))
                return true;
    return false;
}

// A rule cannot tell the boat from a place with the boat, nor one place from another.
static bool breaks_somewhere(Hunt *hunt) {
    hunt->party.boat = !hunt->rule.places;
    if (hunt->reading.route)
        return breaks_on_some_route(hunt);
    if (breaks_as_placed(hunt))
        return true;
    if (hunt->party.boat || !hunt->reading.boat)
        return false;
    hunt->party.boat = true;
    return breaks_as_placed(hunt);
}

static bool try_small_parties(Hunt *hunt) {
    crew_cursor_start(&hunt->cursor, hunt->everyone, 1, NUMBER_LIMIT);
    while (hunt->steps_left > 0 && crew_cursor_next(&hunt->cursor)) {
        crew_cursor_mark(&hunt->cursor, hunt->counts, true);
        if (breaks_somewhere(hunt))
            return true;
        crew_cursor_mark(&hunt->cursor, hunt->counts, false);
    }
    return false;
}

static bool has_anyone(const Hunt *hunt, uint32_t first, uint32_t end) {
    while (first < end && hunt->counts[first] == 0)
        first++;
    return first < end;
}

static bool still_breaks(Hunt *hunt) {
    return breaks_as_placed(hunt) && has_anyone(hunt, 0, hunt->puzzle->actor_count);
}

static int64_t random_up_to(Hunt *hunt, int64_t most) {
    hunt->seed++;
    return (int64_t)(hash_mix(hash_mix(0, hunt->seed), 0) % ((uint64_t)most + 1));
}

// `fullness` of 8 says how often it is not 0; the top of the range is as likely as all the rest.
static int64_t random_amount(Hunt *hunt, int64_t most, int64_t fullness) {
    if (random_up_to(hunt, 7) >= fullness)
        return 0;
    return fullness == 8 || random_up_to(hunt, 1) ? most : random_up_to(hunt, most);
}

// A rule on a wide counter tends to turn on a few values, next to the numbers that it names.
static int64_t random_counter_value(Hunt *hunt, int64_t max, int64_t fullness) {
    const Expr *leaf = hunt->rule.cases;
    while (leaf->arity > 0)
        leaf = &leaf->operands[random_up_to(hunt, leaf->arity - 1)];
    if (leaf->op != EXPR_CONSTANT)
        return random_amount(hunt, max, fullness);
    int64_t near = leaf->value - 1 + random_up_to(hunt, 2);
    return greatest(0, least(max, near));
}

// Each party meets only a few cases, lest one that breaks none use up all the steps.
static bool try_random_parties(Hunt *hunt, const Rule *rule) {
    const Puzzle *puzzle = hunt->puzzle;
    for (size_t first = 0; hunt->steps_left > 0; first = (first + 1) % rule->case_count) {
        hunt->rule.cases = rule->cases + first;
        hunt->rule.case_count = (size_t)least(CASES_PER_PARTY, (int64_t)(rule->case_count - first));
        int64_t fullness = random_up_to(hunt, 8);
        for (uint32_t actor = 0; actor < puzzle->actor_count; actor++)
            hunt->counts[actor] = random_amount(hunt, hunt->everyone[actor], fullness);
        fullness = random_up_to(hunt, 8);
        for (uint32_t counter = 0; counter < puzzle->counter_count; counter++)
            hunt->counters[counter] = random_counter_value(hunt, puzzle->counters[counter].max, fullness);
        if (!has_anyone(hunt, 0, puzzle->actor_count))
            hunt->steps_left--;
        else if (breaks_somewhere(hunt))
            return true;
    }
    return false;
}

static void try_without(Hunt *hunt, uint32_t first, uint32_t end) {
    if (!has_anyone(hunt, first, end))
        return;
    size_t size = (end - first) * sizeof *hunt->counts;
    memcpy(hunt->saved_counts, hunt->counts + first, size);
    memset(hunt->counts + first, 0, size);
    if (!still_breaks(hunt))
        memcpy(hunt->counts + first, hunt->saved_counts, size);
}

static bool try_fewer(Hunt *hunt, int64_t *count) {
    int64_t before = *count;
    for (int64_t cut = (*count + 1) / 2; cut > 0 && *count > 0; cut /= 2) {
        int64_t kept = *count;
        *count -= least(cut, kept);
        if (!still_breaks(hunt))
            *count = kept;
    }
    return *count < before;
}

// Runs of actors go first, later ones before earlier; then the herds that remain are cut down.
static void thin_out(Hunt *hunt) {
    uint32_t actors = hunt->puzzle->actor_count;
    for (uint32_t run = (actors + 1) / 2; run > 1 && hunt->steps_left > 0; run = (run + 1) / 2)
        for (uint32_t end = actors; end >= run; end -= run)
            try_without(hunt, end - run, end);
    for (bool thinner = true; thinner && hunt->steps_left > 0;) {
        thinner = false;
        for (uint32_t actor = actors; actor-- > 0;)
            thinner |= try_fewer(hunt, &hunt->counts[actor]);
    }
}

static bool record(Hunt *hunt, Example *example) {
    const Puzzle *puzzle = hunt->puzzle;
    Reading reading = {.each_counter = hunt->counters_read};
    memset(reading.each_counter, 0, puzzle->counter_count * sizeof(bool));
    note_rule_reading(&hunt->rule, &reading);
    for (uint32_t counter = 0; counter < puzzle->counter_count; counter++)
        if (reading.each_counter[counter] &&
            !PUSH(hunt->arena, &example->counters, (CounterValue){counter, hunt->counters[counter]}))
            return false;
    VECTOR(Aboard) party = {0};
    for (uint32_t actor = 0; actor < puzzle->actor_count; actor++)
        if (hunt->counts[actor] && !PUSH(hunt->arena, &party, (Aboard){actor, (uint32_t)hunt->counts[actor]}))
            return false;
    example->party =
        (Crossing){party.items, (uint32_t)party.count, (uint8_t)hunt->party.from, (uint8_t)hunt->party.to};
    example->place = hunt->rule.places ? (uint32_t)__builtin_ctzll(hunt->rule.places) : IN_THE_BOAT;
    example->boat_matters = reading.boat && hunt->rule.places;
    example->boat_is_there = hunt->party.boat;
    example->route_matters = reading.route;
    return true;
}

static void start_afresh(Hunt *hunt, const Rule *rule) {
    const Puzzle *puzzle = hunt->puzzle;
    hunt->rule = *rule;
    memset(hunt->counts, 0, puzzle->actor_count * sizeof *hunt->counts);
    for (uint32_t counter = 0; counter < puzzle->counter_count; counter++)
        hunt->counters[counter] = puzzle->counters[counter].start;
    allow_more_steps(hunt);
}

// The empty party comes last, as it makes a poor example.
static ExampleOutcome hunt_for(Hunt *hunt, const Rule *rule) {
    if (rule->case_count == 0)
        return EXAMPLE_IMPOSSIBLE;
    hunt->reading = (Reading){0};
    note_rule_reading(rule, &hunt->reading);
    start_afresh(hunt, rule);
    if (try_small_parties(hunt))
        return EXAMPLE_FOUND;
    bool tried_all = hunt->steps_left > 0 && !hunt->reading.counters;
    allow_more_steps(hunt);
    if (!tried_all && try_random_parties(hunt, rule)) {
        allow_more_steps(hunt);
        hunt->steps_left *= THINNING_FACTOR;
        thin_out(hunt);
        return EXAMPLE_FOUND;
    }
    start_afresh(hunt, rule);
    if (breaks_somewhere(hunt))
        return EXAMPLE_FOUND;
    return tried_all && hunt->steps_left > 0 ? EXAMPLE_IMPOSSIBLE : EXAMPLE_NOT_FOUND;
}

const Example *find_examples(Arena *arena, const Puzzle *puzzle) {
    Example *examples = NEW(arena, Example, puzzle->rule_count);
    Hunt hunt = {.arena = arena,
                 .puzzle = puzzle,
                 .everyone = everyone_counts(arena, puzzle),
                 .counts = NEW(arena, int64_t, puzzle->actor_count),
                 .saved_counts = NEW(arena, int64_t, puzzle->actor_count),
                 .counters = NEW(arena, int64_t, puzzle->counter_count),
                 .counters_read = NEW(arena, bool, puzzle->counter_count)};
    if (!examples || !hunt.everyone || !hunt.counts || !hunt.saved_counts || !hunt.counters ||
        !hunt.counters_read || !crew_cursor_new(arena, puzzle, &hunt.cursor))
        return NULL;
    hunt.party = (Party){.puzzle = puzzle, .counts = hunt.counts, .counters = hunt.counters};
    for (uint32_t r = 0; r < puzzle->rule_count && !budget_spent(arena->budget); r++) {
        examples[r].outcome = hunt_for(&hunt, &puzzle->rules[r]);
        if (examples[r].outcome == EXAMPLE_FOUND && !record(&hunt, &examples[r]))
            return NULL;
    }
    return examples;
}
