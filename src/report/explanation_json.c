// An explanation as one JSON object. Every key is always there, with null for what is out of reach.
#include "base/text.h"
#include "report/diagnosis.h"
#include "report/explanation.h"
#include "report/steps.h"
#include "report/words/example_words.h"
#include "report/words/phrases.h"
#include "report/words/wording.h"

typedef struct {
    Writer *out;
    Writer words;
    const Puzzle *puzzle;
    const Explanation *facts;
} ExplanationJson;

static void write_key(const ExplanationJson *record, const char *key) {
    write_format(record->out, ", \"%s\": ", key);
}

// False, having written null, if the value is not known.
static bool start_value(const ExplanationJson *record, const char *key, bool known) {
    write_key(record, key);
    write_text(record->out, known ? "" : "null");
    return known;
}

static void write_string(const ExplanationJson *record, const char *key, const char *value) {
    write_key(record, key);
    write_json_string(record->out, value);
}

static void write_words(ExplanationJson *record, const char *key) {
    write_key(record, key);
    write_words_as_json(record->out, &record->words);
}

static void write_setting(ExplanationJson *record) {
    static const struct {
        const char *key;
        void (*write)(Writer *out, const Puzzle *puzzle);
    } parts[] = {{"start", write_start_words},
                 {"goal", write_goal_words},
                 {"routes", write_route_words},
                 {"costs", write_cost_words}};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        parts[i].write(&record->words, record->puzzle);
        write_words(record, parts[i].key);
    }
}

static void write_rules(ExplanationJson *record) {
    const Puzzle *puzzle = record->puzzle;
    write_text(record->out, ", \"rules\": [");
    for (uint32_t r = 0; r < puzzle->rule_count; r++) {
        write_text(record->out, r ? ", {\"line\": " : "{\"line\": ");
        write_line_json(record->out, puzzle->rules[r].at);
        write_rule_words(&record->words, puzzle, &puzzle->rules[r]);
        write_words(record, "text");
        const Example *example = explanation_example(record->facts, r);
        if (start_value(record, "example", example != NULL)) {
            write_text(record->out, "{\"party\": ");
            write_crew_json(record->out, puzzle, &example->party);
            write_example(&record->words, puzzle, example);
            write_words(record, "text");
            write_char(record->out, '}');
        }
        write_char(record->out, '}');
    }
    write_char(record->out, ']');
}

static void write_counters(ExplanationJson *record) {
    const Puzzle *puzzle = record->puzzle;
    write_text(record->out, ", \"counters\": [");
    for (uint32_t c = 0; c < puzzle->counter_count; c++) {
        if (puzzle->counters[c].member > 1)
            continue;
        write_text(record->out, c ? ", {\"line\": " : "{\"line\": ");
        write_line_json(record->out, puzzle->counters[c].at);
        write_counter_words(&record->words, puzzle, &puzzle->counters[c]);
        write_words(record, "text");
        write_char(record->out, '}');
    }
    write_char(record->out, ']');
}

static void write_crew_list(const ExplanationJson *record) {
    const CrewList *list = &record->facts->crews;
    write_text(record->out, ", \"first_crews\": [");
    for (size_t i = 0; i < list->crews.count; i++) {
        write_text(record->out, i ? ", " : "");
        write_crew_json(record->out, record->puzzle, list->crews.items[i].crew);
    }
    write_char(record->out, ']');
}

static void write_layers(const ExplanationJson *record) {
    const Statistics *statistics = &record->facts->statistics;
    if (!start_value(record, "layers", statistics->layers != NULL))
        return;
    write_char(record->out, '[');
    for (size_t depth = 0; depth < statistics->layer_count; depth++) {
        write_text(record->out, depth ? ", " : "");
        write_text(record->out, statistics->layers[depth]);
    }
    write_char(record->out, ']');
}

static void write_idle_rules(const ExplanationJson *record) {
    bool known = true;
    for (uint32_t r = 0; r < record->puzzle->rule_count; r++)
        known &= explanation_rule_use(record->facts, r) != RULE_USE_UNKNOWN;
    if (!start_value(record, "idle_rules", known))
        return;
    const char *separator = "";
    write_char(record->out, '[');
    for (uint32_t r = 0; r < record->puzzle->rule_count; r++) {
        if (explanation_rule_use(record->facts, r) == RULE_USE_IDLE) {
            write_format(record->out, "%s%u", separator, record->puzzle->rules[r].at.line);
            separator = ", ";
        }
    }
    write_char(record->out, ']');
}

static void write_difficulty(const ExplanationJson *record) {
    const Explanation *facts = record->facts;
    const Answer *answer = &facts->result.answer;
    bool solved = answer->outcome == OUTCOME_SOLVED;
    if (start_value(record, "solvable", answer->outcome != OUTCOME_GAVE_UP))
        write_text(record->out, solved ? "true" : "false");
    if (start_value(record, "crossings", solved))
        write_unsigned(record->out, answer->plan.length);
    if (start_value(record, "cost", solved))
        write_decimal(record->out, answer->cost);
    write_string(record, "plans", answer->plans);
    if (start_value(record, "forced_moves", facts->knows_forced_moves))
        write_unsigned(record->out, facts->forced_moves);
    write_string(record, "dead_ends", facts->statistics.dead_ends);
    if (start_value(record, "why", outcome_is_unsolvable(answer->outcome)))
        write_why_json(record->out, record->puzzle, &facts->why);
}

void write_explanation_json(Writer *out, const Explanation *explanation) {
    ExplanationJson record = {out, writer_to_memory(out->arena), explanation->puzzle, explanation};
    const Statistics *statistics = &explanation->statistics;
    write_text(out, "{\"name\": ");
    write_json_string(out, record.puzzle->name);
    write_string(&record, "possible_states", statistics->possible_states);
    write_string(&record, "legal_states", statistics->legal_states);
    write_string(&record, "states", statistics->states);
    write_string(&record, "crews", statistics->crews);
    write_layers(&record);
    write_idle_rules(&record);
    write_difficulty(&record);
    write_setting(&record);
    write_rules(&record);
    write_counters(&record);
    write_crew_list(&record);
    write_text(out, "}\n");
}
