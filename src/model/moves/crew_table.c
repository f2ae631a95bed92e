// Counters are what makes a route slow to judge: their next values, and rules that read them, are
// seldom linear. But those depend only on the crew and the counters, which have few *settings*, so
// they are worked out once for each setting that comes up.
#include "model/moves/crew_table.h"

#include "base/hash.h"

#include <string.h>

enum { MAX_REMEMBERED_CELLS = 1 << 23 };

typedef struct {
    Lanes *lanes;
    const uint64_t *const *mask;
    Column cost, *next;
} Judge;

struct ListedWay {
    Judge by_state;
    // The rest is for a route that remembers.
    uint64_t **remembered; // for each setting: the mask, then a row for the cost and for each word
    Judge by_setting;
    Arena *arena;
    const Model *model;
    const int64_t *values;
    size_t crew_count;
    uint64_t *mask;
    Column *next;
};

static bool judge_init(Judge *judge, const ListedWay *way, const Crew *crews, const int64_t *values,
                       const Route *route) {
    const Model *model = way->model;
    int64_t **rows = NEW(way->arena, int64_t *, model->option_count);
    judge->next = NEW(way->arena, Column, model->width);
    if (!rows || !judge->next ||
        !(judge->lanes = lanes_new(way->arena, model->terms, &model->tuning, way->crew_count)))
        return false;
    for (uint32_t i = 0; i < model->option_count; i++)
        if (!(rows[i] = lanes_bind_row(judge->lanes, model->option_variables[i])))
            return false;
    for (size_t lane = 0; lane < way->crew_count; lane++)
        for (uint32_t i = 0; i < crews[lane].size; i++)
            rows[crews[lane].seats[i].actor][lane] = crews[lane].seats[i].count;
    for (uint32_t i = 0; i < model->slot_count; i++)
        lanes_bind_value(judge->lanes, model->slot_variables[i], &values[i]);
    judge->mask = lanes_compile_test(judge->lanes, route->guard);
    judge->cost = lanes_compile_number(judge->lanes, route->cost);
    for (uint32_t word = 0; word < model->width; word++)
        judge->next[word] = lanes_compile_number(judge->lanes, route->next_words[word]);
    return !budget_stopped(way->arena->budget);
}

// 0 if remembering would not help, or would take too much room.
static size_t setting_count(const Model *model, size_t crew_count) {
    size_t most = model->tuning.most_cached_settings;
    Uint128 count = model->puzzle->counter_count > 0 && !model->remembers;
    for (uint32_t i = 0; i < model->puzzle->counter_count && count <= most; i++)
        count *= (uint64_t)model->puzzle->counters[i].max + 1;
    return count <= most && count * crew_count * (model->width + 1) <= MAX_REMEMBERED_CELLS ? (size_t)count
                                                                                            : 0;
}

// The parts of a conjunction or sum that read where units stand, or else those that do not.
static Term parts_of(Terms *terms, Term term, TermOp op, bool reading_units) {
    Node node = *term_node(terms, term);
    size_t begin = term_begin(terms);
    for (uint32_t i = 0; i < (node.op == op ? node.size : 1); i++) {
        Part part = node.op == op ? node.parts[i] : (Part){term, 1};
        if ((bool)(term_node(terms, part.term)->uses & USES_STATE) == reading_units)
            term_push(terms, part.term, part.factor);
    }
    return term_finish(terms, op, begin, node.op == op && !reading_units ? node.value : 0);
}

static bool half_of_route(const ListedWay *way, const Route *route, bool reading_units, Route *half) {
    Terms *terms = way->model->terms;
    half->guard = parts_of(terms, route->guard, TERM_AND, reading_units);
    half->cost = reading_units ? TERM_FALSE : route->cost;
    half->next_words = NEW(way->arena, Term, way->model->width);
    for (uint32_t word = 0; half->next_words && word < way->model->width; word++)
        half->next_words[word] = parts_of(terms, route->next_words[word], TERM_SUM, reading_units);
    return half->next_words;
}

ListedWay *listed_way_new(Arena *arena, const Model *model, const Route *route, const Crew *crews,
                          size_t crew_count, const int64_t *values) {
    ListedWay *way = NEW(arena, ListedWay, 1);
    if (!way)
        return NULL;
    *way = (ListedWay){.arena = arena, .model = model, .values = values, .crew_count = crew_count};
    size_t settings = setting_count(model, crew_count);
    if (settings == 0)
        return judge_init(&way->by_state, way, crews, values, route) ? way : NULL;
    note_path(&model->tuning, PATH_COUNTER_CACHE);
    way->remembered = NEW(arena, uint64_t *, settings);
    way->mask = NEW(arena, uint64_t, crew_count / 64 + 1);
    way->next = NEW(arena, Column, model->width);
    Route by_state, by_setting;
    bool ready = half_of_route(way, route, true, &by_state) &&
                 half_of_route(way, route, false, &by_setting) &&
                 judge_init(&way->by_state, way, crews, values, &by_state) &&
                 judge_init(&way->by_setting, way, crews, values, &by_setting);
    return ready ? way : NULL;
}

static uint64_t *remember(const ListedWay *way, size_t mask_words) {
    const Judge *judge = &way->by_setting;
    uint64_t *cells = NEW(way->arena, uint64_t, mask_words + way->crew_count * (way->model->width + 1));
    if (!cells)
        return NULL;
    lanes_run(judge->lanes);
    memcpy(cells, *judge->mask, mask_words * sizeof *cells);
    uint64_t *row = cells + mask_words;
    for (uint32_t i = 0; i <= way->model->width; i++)
        for (size_t lane = 0; lane < way->crew_count; lane++)
            *row++ = (uint64_t)(i == 0 ? column_at(judge->cost, lane)
                                       : wrapping_add(column_at(judge->next[i - 1], lane),
                                                      way->by_state.next[i - 1].row[lane]));
    return cells;
}

static bool recall(ListedWay *way, Moves *moves) {
    const Model *model = way->model;
    size_t setting = 0;
    for (uint32_t i = 0; i < model->puzzle->counter_count; i++)
        setting = setting * ((size_t)model->puzzle->counters[i].max + 1) +
                  (size_t)way->values[model->counter_slots[i]];
    uint64_t **known = &way->remembered[setting];
    if (!*known && !(*known = remember(way, moves->mask_words)))
        return false;
    for (size_t word = 0; word < moves->mask_words; word++)
        way->mask[word] = moves->mask[word] & (*known)[word];
    const int64_t *rows = (const int64_t *)*known + moves->mask_words;
    for (uint32_t word = 0; word < model->width; word++)
        way->next[word] = (Column){way->by_state.next[word].base, rows + (word + 1) * way->crew_count};
    moves->mask = way->mask;
    moves->cost.row = rows;
    moves->next = way->next;
    return true;
}

bool listed_way_judge(ListedWay *way, Moves *moves) {
    lanes_run(way->by_state.lanes);
    moves->mask = *way->by_state.mask;
    moves->cost = way->by_state.cost;
    moves->next = way->by_state.next;
    return !way->remembered || recall(way, moves);
}
