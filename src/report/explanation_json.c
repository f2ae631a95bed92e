// An explanation as one JSON object. Every key is always there, with null for what is out of reach.
#include "report/diagnosis.h"
#include "report/errors.h"
#include "report/explanation.h"
#include "report/steps.h"
#include "report/words/example_words.h"
#include "report/words/wording.h"

static void put_setting(JsonWriter *json, const Puzzle *puzzle) {
    static const struct {
        const char *key;
        void (*write)(Writer *out, const Puzzle *puzzle);
    } parts[] = {{"start", write_start_words},
                 {"goal", write_goal_words},
                 {"routes", write_route_words},
                 {"costs", write_cost_words}};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        parts[i].write(&json->words, puzzle);
        json_put_words(json, parts[i].key);
    }
}

static void put_example(JsonWriter *json, const Puzzle *puzzle, const Example *example) {
    if (!json_null_unless(json, "example", example != NULL))
        return;
    json_open_object(json, "example");
    put_crew(json, "party", puzzle, &example->party);
    write_example(&json->words, puzzle, example);
    json_put_words(json, "text");
    json_close(json);
}

static void put_rules(JsonWriter *json, const Explanation *facts) {
    const Puzzle *puzzle = facts->puzzle;
    json_open_array(json, "rules");
    for (uint32_t r = 0; r < puzzle->rule_count; r++) {
        json_open_object(json, NULL);
        put_line_number(json, "line", puzzle->rules[r].at);
        write_rule_words(&json->words, puzzle, &puzzle->rules[r]);
        json_put_words(json, "text");
        put_example(json, puzzle, explanation_example(facts, r));
        json_close(json);
    }
    json_close(json);
}

static void put_counters(JsonWriter *json, const Puzzle *puzzle) {
    json_open_array(json, "counters");
    for (uint32_t c = 0; c < puzzle->counter_count; c++) {
        if (puzzle->counters[c].member > 1)
            continue;
        json_open_object(json, NULL);
        put_line_number(json, "line", puzzle->counters[c].at);
        write_counter_words(&json->words, puzzle, &puzzle->counters[c]);
        json_put_words(json, "text");
        json_close(json);
    }
    json_close(json);
}

static void put_first_crews(JsonWriter *json, const Explanation *facts) {
    json_open_array(json, "first_crews");
    for (size_t i = 0; i < facts->crews.crews.count; i++)
        put_crew(json, NULL, facts->puzzle, facts->crews.crews.items[i].crew);
    json_close(json);
}

static void put_layers(JsonWriter *json, const Statistics *statistics) {
    if (!json_null_unless(json, "layers", statistics->layers != NULL))
        return;
    json_open_array(json, "layers");
    for (size_t depth = 0; depth < statistics->layer_count; depth++)
        json_put_verbatim(json, NULL, statistics->layers[depth]);
    json_close(json);
}

static void put_idle_rules(JsonWriter *json, const Explanation *facts) {
    const Puzzle *puzzle = facts->puzzle;
    bool known = true;
    for (uint32_t r = 0; r < puzzle->rule_count; r++)
        known &= explanation_rule_use(facts, r) != RULE_USE_UNKNOWN;
    if (!json_null_unless(json, "idle_rules", known))
        return;
    json_open_array(json, "idle_rules");
    for (uint32_t r = 0; r < puzzle->rule_count; r++)
        if (explanation_rule_use(facts, r) == RULE_USE_IDLE)
            json_put_unsigned(json, NULL, puzzle->rules[r].at.line);
    json_close(json);
}

static void put_difficulty(JsonWriter *json, const Explanation *facts) {
    const Answer *answer = &facts->result.answer;
    bool solved = answer->outcome == OUTCOME_SOLVED;
    if (json_null_unless(json, "solvable", answer->outcome != OUTCOME_GAVE_UP))
        json_put_bool(json, "solvable", solved);
    if (json_null_unless(json, "crossings", solved))
        json_put_unsigned(json, "crossings", answer->plan.length);
    if (json_null_unless(json, "cost", solved))
        json_put_number(json, "cost", answer->cost);
    json_put_string(json, "plans", answer->plans);
    if (json_null_unless(json, "forced_moves", facts->knows_forced_moves))
        json_put_unsigned(json, "forced_moves", facts->forced_moves);
    json_put_string(json, "dead_ends", facts->statistics.dead_ends);
    if (json_null_unless(json, "why", outcome_is_unsolvable(answer->outcome)))
        put_diagnosis(json, "why", facts->puzzle, &facts->why);
}

void write_explanation_json(Writer *out, const Explanation *explanation) {
    const Statistics *statistics = &explanation->statistics;
    JsonWriter json = json_writer(out);
    json_open_object(&json, NULL);
    json_put_string(&json, "name", explanation->puzzle->name);
    json_put_string(&json, "possible_states", statistics->possible_states);
    json_put_string(&json, "legal_states", statistics->legal_states);
    json_put_string(&json, "states", statistics->states);
    json_put_string(&json, "crews", statistics->crews);
    put_layers(&json, statistics);
    put_idle_rules(&json, explanation);
    put_difficulty(&json, explanation);
    put_setting(&json, explanation->puzzle);
    put_rules(&json, explanation);
    put_counters(&json, explanation->puzzle);
    put_first_crews(&json, explanation);
    json_end_line(&json);
}
