// Each figure is a task with a model and a share of the time of its own, so one that is out of
// reach costs the others nothing but that share. The likeliest to finish go first.
#include "analysis/explain/statistics.h"

#include "analysis/explain/dead_ends.h"
#include "analysis/explain/state_counts.h"
#include "referee/party.h"
#include "referee/referee.h"
#include "search/reachable.h"

#include <stdlib.h>
#include <string.h>

#define MANY_STATES 1e8

typedef struct {
    Arena *arena; // for results
    const Puzzle *puzzle;
    Statistics *result;
    RuleUse *uses;
    bool start_is_legal;
    // Of the task in hand.
    Arena scratch;
    const Model *model;
} StatisticsJob;

static const char *keep(StatisticsJob *s, const char *text) {
    return text ? arena_text(s->arena, text, strlen(text)) : NULL;
}

static void find_states(StatisticsJob *s) {
    ReachableStates reachable = {.states = "0"};
    if (s->start_is_legal && !reach_count(&s->scratch, s->model, true, &reachable))
        return;
    const char **layers = NEW(s->arena, const char *, reachable.layer_count);
    for (size_t i = 0; layers && i < reachable.layer_count; i++)
        if (!(layers[i] = keep(s, reachable.layers[i])))
            return;
    s->result->states = keep(s, reachable.states);
    s->result->layers = layers;
    s->result->layer_count = layers ? reachable.layer_count : 0;
}

static void find_legal_states(StatisticsJob *s) {
    s->result->legal_states = keep(s, count_legal_states(&s->scratch, s->model));
}

// For a task that takes the states one at a time.
static void limit_if_states_are_many(StatisticsJob *s) {
    if (!s->result->states || strtod(s->result->states, NULL) > MANY_STATES)
        budget_make_long_shot(s->scratch.budget);
}

// Where crews are too many to count at once, they tend to be exponentially many.
static void find_crews(StatisticsJob *s) {
    budget_make_long_shot(s->scratch.budget);
    s->result->crews = keep(s, count_crews(&s->scratch, s->model));
}

static void find_dead_ends(StatisticsJob *s) {
    limit_if_states_are_many(s);
    s->result->dead_ends = s->start_is_legal ? keep(s, dead_ends_count(&s->scratch, s->model)) : "0";
}

typedef struct {
    uint32_t rule;
    SuccessorGenerator *blocked;
} Suspect;

// The rules not yet seen to block anything.
typedef struct {
    RuleUse *uses;
    VECTOR(Suspect) suspects;
} Watch;

static bool has_move(SuccessorGenerator *generator, const Word *state) {
    FOR_EACH_BATCH (moves, generator, state, false)
        for (size_t word = 0; word < moves->mask_words; word++)
            if (moves->mask[word])
                return true;
    return false;
}

static bool note_blocking_rules(void *context, const Word *state, uint64_t depth) {
    (void)depth;
    Watch *watch = context;
    for (size_t i = watch->suspects.count; i-- > 0;) {
        Suspect *suspect = &watch->suspects.items[i];
        if (has_move(suspect->blocked, state)) {
            watch->uses[suspect->rule] = RULE_USE_BLOCKS;
            *suspect = watch->suspects.items[--watch->suspects.count];
        }
    }
    return watch->suspects.count > 0;
}

// With an illegal start nothing is reached, so nothing can be said of the other rules.
static void find_idle_rules(StatisticsJob *s) {
    limit_if_states_are_many(s);
    Watch watch = {.uses = s->uses};
    for (uint32_t rule = 0; s->start_is_legal && rule < s->puzzle->rule_count; rule++) {
        if (s->uses[rule] != RULE_USE_UNKNOWN)
            continue;
        if (constraint_of_rule(&s->model->constraints, rule) == TERM_FALSE) {
            s->uses[rule] = RULE_USE_IDLE;
            continue;
        }
        Suspect suspect = {rule, successors_new(&s->scratch, s->model, (SuccessorRequest){.rule = rule})};
        if (!suspect.blocked || !PUSH(&s->scratch, &watch.suspects, suspect))
            return;
    }
    if (watch.suspects.count > 0 && reach_visit(s->scratch.budget, s->model, note_blocking_rules, &watch))
        for (size_t i = 0; i < watch.suspects.count; i++)
            s->uses[watch.suspects.items[i].rule] = RULE_USE_IDLE;
}

static bool is_broken_in(const Puzzle *puzzle, const Rule *rule, const State *state) {
    for (uint32_t place = 0; place < puzzle->place_count; place++) {
        Party party = party_at_place(puzzle, state, place);
        if (place_set_has(rule->places, place) && party_breaks_rule(&party, rule, NULL))
            return true;
    }
    return false;
}

static bool judge_start(StatisticsJob *s) {
    Referee *referee = referee_new(s->arena, s->puzzle);
    if (!referee || !(s->result->rule_uses = s->uses = NEW(s->arena, RuleUse, s->puzzle->rule_count)))
        return false;
    s->start_is_legal = referee_allows_state(referee, NULL);
    for (uint32_t r = 0; r < s->puzzle->rule_count; r++) {
        const Rule *rule = &s->puzzle->rules[r];
        if (rule_is_boats_own(rule) ||
            (!s->start_is_legal && is_broken_in(s->puzzle, rule, referee_state(referee))))
            s->uses[r] = RULE_USE_BLOCKS;
    }
    return true;
}

void statistics_find(Arena *arena, const Puzzle *puzzle, const Tuning *tuning, Statistics *result) {
    static const struct {
        void (*run)(StatisticsJob *s);
        ModelUse use;
        bool needs_all_states;
        double share; // of the time left
    } tasks[] = {
        {find_crews, MODEL_FOR_RULES, false, 0.1},         {find_states, MODEL_FOR_STATES, false, 0.6},
        {find_legal_states, MODEL_FOR_STATES, false, 0.3}, {find_idle_rules, MODEL_FOR_RULES, false, 0.5},
        {find_dead_ends, MODEL_FOR_STATES, true, 0.9},
    };
    *result = (Statistics){.possible_states = count_possible_states(arena, puzzle)};
    StatisticsJob s = {.arena = arena, .puzzle = puzzle, .result = result};
    if (!judge_start(&s))
        return;
    const Budget *whole = arena->budget;
    for (size_t i = 0; i < sizeof tasks / sizeof *tasks; i++) {
        if (tasks[i].needs_all_states && !result->states)
            continue;
        Budget part = budget_share(whole, tasks[i].share);
        s.scratch = arena_new(&part);
        if (!budget_spent(&part) && (s.model = model_new(&s.scratch, puzzle, tuning, tasks[i].use)))
            tasks[i].run(&s);
        arena_free(&s.scratch);
    }
}
