// The inner loop of explicit search: from a layer's states to those that they reach.
#include "search/explicit/explicit.h"

enum {
    SIFTED_WORDS = 32,
    NOTES_AHEAD = 16,
    STATE_WORK = 4, // a state costs about as much as so many crossings
};

INLINE bool settle(SearchSpace *space, const Word *state, uint32_t width, Distance distance, Link link) {
    Search *search = space->search;
    if (space->seen) {
        slow_assert(*state >> search->model->bits == 0);
        if (bit_at(space->seen, *state))
            return true;
        set_bit(space->seen, *state);
    }
    uint32_t count = space->states.count;
    uint32_t id = space->indexed ? state_table_add_of_width(&space->states, state, width)
                                 : state_table_append(&space->states, state, width);
    if (id < count)
        return true;
    if (id == NO_STATE || !PUSH(&search->arena, &space->links, link) ||
        (search->keep_best && !PUSH(&search->arena, &space->distances, distance)))
        return false;
    if (search->goal && space->found == NO_STATE && goal_matches(&space->goal, state, width))
        space->found = id;
    return space->found == NO_STATE || search->keep_best;
}

bool explicit_settle(SearchSpace *space, const Word *state, Distance distance, Link link) {
    uint32_t width = space->states.width;
    return width == 1 ? settle(space, state, 1, distance, link) : settle(space, state, width, distance, link);
}

INLINE bool beats(uint32_t score, uint32_t best) {
    return score + ((uint8_t)score == 0) > best;
}

bool explicit_offer(SearchSpace *space, const Word *state, Distance distance, Link link) {
    if (space->seen) {
        if (!beats(distance_score(distance), space->scores[*state]) || bit_at(space->seen, *state))
            return true;
        space->scores[*state] = distance_score(distance);
    } else {
        uint32_t id = state_table_add(&space->offered, state);
        if (id < space->best_offers.count && !distance_less(distance, space->best_offers.items[id]))
            return true;
        if (id == NO_STATE ||
            (id == space->best_offers.count && !PUSH(&space->search->arena, &space->best_offers, distance)))
            return false;
        space->best_offers.items[id] = distance;
    }
    Word *record = queue_add(&space->queue, distance);
    if (!record)
        return false;
    record[0] = link;
    for (uint32_t i = 0; i < space->states.width; i++)
        record[1 + i] = state[i];
    return true;
}

static bool is_known(const SearchSpace *space, const Word *state, Distance distance) {
    if (!space->search->by_cost)
        return state_table_find(&space->states, state) != NO_STATE;
    uint32_t id = state_table_find(&space->offered, state);
    return id != NO_STATE && !distance_less(distance, space->best_offers.items[id]);
}

static bool note(const SearchSpace *space, ExplicitWorker *worker, Distance distance, Link link) {
    uint32_t width = space->states.width;
    if (!space->seen && is_known(space, worker->target, distance))
        return true;
    if (worker->seen)
        set_bit(worker->seen, *worker->target);
    if (!RESERVE(&worker->arena, &worker->notes, worker->notes.count + width + 2))
        return false;
    Word *words = worker->notes.items + worker->notes.count;
    for (uint32_t i = 0; i < width; i++)
        words[i] = worker->target[i];
    words[width] = (Word)distance.cost;
    words[width + 1] = link;
    worker->notes.count += width + 2;
    return true;
}

bool explicit_take_notes(SearchSpace *space, ExplicitWorker *worker) {
    uint32_t width = space->states.width;
    for (size_t at = 0; at < worker->notes.count; at += width + 2) {
        const Word *words = worker->notes.items + at;
        size_t ahead = (size_t)NOTES_AHEAD * (width + 2);
        if (space->scores && at + ahead < worker->notes.count)
            __builtin_prefetch(&space->scores[words[ahead]], 1);
        Distance distance = {(int64_t)words[width], space->search->distance.crossings + 1};
        if (!(space->search->by_cost ? explicit_offer : explicit_settle)(space, words, distance,
                                                                         words[width + 1]))
            return false;
    }
    worker->notes.count = 0;
    return true;
}

INLINE bool take_move(SearchSpace *space, ExplicitWorker *worker, const Moves *moves, size_t lane,
                      size_t parent, bool alone) {
    bool by_cost = space->search->by_cost;
    Distance there = distance_after(space->search->distance, by_cost ? lane_value(moves->cost, lane) : 1);
    Link link = (Link)parent << 32 | (moves->first_serial + lane);
    if (alone && !by_cost && space->states.width == 1)
        return settle(space, &(Word){(Word)lane_value(*moves->next, lane)}, 1, there, link);
    moves_target(moves, lane, space->states.width, worker->target);
    if (!alone)
        return note(space, worker, there, link);
    return (by_cost ? explicit_offer : explicit_settle)(space, worker->target, there, link);
}

// Most crossings lead somewhere known. With a perfect index they are dropped at one look each, and
// with no branch, so that the looks overlap. Returns how many lanes are kept.
INLINE size_t sift(const SearchSpace *space, const uint64_t *seen, const Moves *moves, size_t first_word,
                   uint32_t *restrict kept) {
    const uint64_t *mask = moves->mask + first_word;
    const uint32_t *scores = space->scores;
    const int64_t *row = moves->next->row + first_word * 64, *costs = moves->cost.row + first_word * 64;
    int64_t base = *moves->next->base;
    size_t count = 0, words = (size_t)least(SIFTED_WORDS, (int64_t)(moves->mask_words - first_word));
    if (scores) {
        Distance there = {wrapping_add(space->search->distance.cost, *moves->cost.base),
                          space->search->distance.crossings + 1};
        // While scores are exact they fall in step with the cost, which spares working each one out.
        bool exact =
            (uint8_t)distance_score(distance_after(space->search->distance, space->greatest_cost)) != 0;
        uint32_t base_score = ~((uint32_t)there.cost << 8 | (uint32_t)there.crossings);
        FOR_EACH_BIT (lane, mask, exact ? words : 0) {
            kept[count] = (uint32_t)lane;
            count += base_score - ((uint32_t)costs[lane] << 8) > scores[wrapping_add(base, row[lane])];
        }
        FOR_EACH_BIT (lane, mask, exact ? 0 : words) {
            uint32_t score =
                distance_score((Distance){wrapping_add(there.cost, costs[lane]), there.crossings});
            kept[count] = (uint32_t)lane;
            count += beats(score, scores[wrapping_add(base, row[lane])]);
        }
    } else {
        FOR_EACH_BIT (lane, mask, words) {
            kept[count] = (uint32_t)lane;
            count += !bit_at(seen, (Word)wrapping_add(base, row[lane]));
        }
    }
    return count;
}

INLINE bool expand_moves(SearchSpace *space, ExplicitWorker *worker, const Moves *moves, size_t parent,
                         bool alone) {
    const uint64_t *seen = !alone && worker->seen ? worker->seen : space->seen;
    if (!seen) {
        FOR_EACH_MOVE (lane, moves)
            if (!take_move(space, worker, moves, lane, parent, alone))
                return false;
        return true;
    }
    uint32_t kept[SIFTED_WORDS * 64];
    for (size_t word = 0; word < moves->mask_words; word += SIFTED_WORDS)
        for (size_t i = 0, count = sift(space, seen, moves, word, kept); i < count; i++)
            // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): sift() wrote it
            if (!take_move(space, worker, moves, word * 64 + kept[i], parent, alone))
                return false;
    return true;
}

INLINE bool expand_body(SearchSpace *space, ExplicitWorker *worker, size_t first, size_t end, bool alone) {
    uint64_t work = 0;
    successors_set_spent(worker->generator, space->search->distance.cost);
    for (size_t id = first; id < end; id++) {
        FOR_EACH_BATCH (moves, worker->generator, state_table_at(&space->states, (uint32_t)id),
                        space->is_last) {
            if (!expand_moves(space, worker, moves, id, alone))
                return false;
            work += STATE_WORK + count_bits(moves->mask, moves->mask_words);
        }
    }
    worker->moves += work;
    return true;
}

DISPATCHED(bool, expand, (SearchSpace * space, ExplicitWorker *worker, size_t first, size_t end, bool alone),
           (space, worker, first, end, alone))

ExpandFunction *explicit_expander(void) {
    return expand_version();
}
