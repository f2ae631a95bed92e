// The inner loop of walking: from a layer's states to those that they reach.
#include "search/explicit/explicit.h"

enum {
    SIFTED_WORDS = 32,
    NOTES_AHEAD = 16,
    STATE_WORK = 4, // a state costs about as much as so many crossings
};

INLINE bool settle(Walk *walk, const Word *state, uint32_t width, Distance distance, Link link) {
    Search *search = walk->search;
    if (walk->seen) {
        if (bit_at(walk->seen, *state))
            return true;
        set_bit(walk->seen, *state);
    }
    uint32_t count = walk->states.count;
    uint32_t id = walk->indexed ? state_table_add_of_width(&walk->states, state, width)
                                : state_table_append(&walk->states, state, width);
    if (id < count)
        return true;
    if (id == NO_STATE || !PUSH(&search->arena, &walk->links, link) ||
        (search->keep_best && !PUSH(&search->arena, &walk->distances, distance)))
        return false;
    if (search->goal && walk->found == NO_STATE && goal_matches(&walk->goal, state, width))
        walk->found = id;
    return walk->found == NO_STATE || search->keep_best;
}

bool walk_settle(Walk *walk, const Word *state, Distance distance, Link link) {
    uint32_t width = walk->states.width;
    return width == 1 ? settle(walk, state, 1, distance, link) : settle(walk, state, width, distance, link);
}

INLINE bool beats(uint32_t score, uint32_t best) {
    return score + ((uint8_t)score == 0) > best;
}

bool walk_offer(Walk *walk, const Word *state, Distance distance, Link link) {
    if (walk->seen) {
        if (!beats(distance_score(distance), walk->scores[*state]) || bit_at(walk->seen, *state))
            return true;
        walk->scores[*state] = distance_score(distance);
    } else {
        uint32_t id = state_table_add(&walk->offered, state);
        if (id < walk->best_offers.count && !distance_less(distance, walk->best_offers.items[id]))
            return true;
        if (id == NO_STATE ||
            (id == walk->best_offers.count && !PUSH(&walk->search->arena, &walk->best_offers, distance)))
            return false;
        walk->best_offers.items[id] = distance;
    }
    Word *record = queue_add(&walk->queue, distance);
    if (!record)
        return false;
    record[0] = link;
    for (uint32_t i = 0; i < walk->states.width; i++)
        record[1 + i] = state[i];
    return true;
}

static bool is_known(const Walk *walk, const Word *state, Distance distance) {
    if (!walk->search->by_cost)
        return state_table_find(&walk->states, state) != NO_STATE;
    uint32_t id = state_table_find(&walk->offered, state);
    return id != NO_STATE && !distance_less(distance, walk->best_offers.items[id]);
}

static bool note(const Walk *walk, Walker *walker, Distance distance, Link link) {
    uint32_t width = walk->states.width;
    if (!walk->seen && is_known(walk, walker->target, distance))
        return true;
    if (walker->seen)
        set_bit(walker->seen, *walker->target);
    if (!RESERVE(&walker->arena, &walker->notes, walker->notes.count + width + 2))
        return false;
    Word *words = walker->notes.items + walker->notes.count;
    for (uint32_t i = 0; i < width; i++)
        words[i] = walker->target[i];
    words[width] = (Word)distance.cost;
    words[width + 1] = link;
    walker->notes.count += width + 2;
    return true;
}

bool walk_take_notes(Walk *walk, Walker *walker) {
    uint32_t width = walk->states.width;
    for (size_t at = 0; at < walker->notes.count; at += width + 2) {
        const Word *words = walker->notes.items + at;
        size_t ahead = (size_t)NOTES_AHEAD * (width + 2);
        if (walk->scores && at + ahead < walker->notes.count)
            __builtin_prefetch(&walk->scores[words[ahead]], 1);
        Distance distance = {(int64_t)words[width], walk->search->distance.crossings + 1};
        if (!(walk->search->by_cost ? walk_offer : walk_settle)(walk, words, distance, words[width + 1]))
            return false;
    }
    walker->notes.count = 0;
    return true;
}

INLINE bool take_move(Walk *walk, Walker *walker, const Moves *moves, size_t lane, size_t parent,
                      bool alone) {
    bool by_cost = walk->search->by_cost;
    Distance there = distance_after(walk->search->distance, by_cost ? column_at(moves->cost, lane) : 1);
    Link link = (Link)parent << 32 | (moves->first_serial + lane);
    if (alone && !by_cost && walk->states.width == 1)
        return settle(walk, &(Word){(Word)column_at(*moves->next, lane)}, 1, there, link);
    moves_target(moves, lane, walk->states.width, walker->target);
    if (!alone)
        return note(walk, walker, there, link);
    return (by_cost ? walk_offer : walk_settle)(walk, walker->target, there, link);
}

// Most crossings lead somewhere known. With a perfect index they are dropped at one look each, and
// with no branch, so that the looks overlap. Returns how many lanes are kept.
INLINE size_t sift(const Walk *walk, const uint64_t *seen, const Moves *moves, size_t first_word,
                   uint32_t *restrict kept) {
    const uint64_t *mask = moves->mask + first_word;
    const uint32_t *scores = walk->scores;
    const int64_t *row = moves->next->row + first_word * 64, *costs = moves->cost.row + first_word * 64;
    int64_t base = *moves->next->base;
    size_t count = 0, words = (size_t)least(SIFTED_WORDS, (int64_t)(moves->mask_words - first_word));
    if (scores) {
        Distance there = {wrapping_add(walk->search->distance.cost, *moves->cost.base),
                          walk->search->distance.crossings + 1};
        // While scores are exact they fall in step with the cost, which spares working each one out.
        bool exact =
            (uint8_t)distance_score(distance_after(walk->search->distance, walk->greatest_cost)) != 0;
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

INLINE bool expand_moves(Walk *walk, Walker *walker, const Moves *moves, size_t parent, bool alone) {
    const uint64_t *seen = !alone && walker->seen ? walker->seen : walk->seen;
    if (!seen) {
        FOR_EACH_MOVE (lane, moves)
            if (!take_move(walk, walker, moves, lane, parent, alone))
                return false;
        return true;
    }
    uint32_t kept[SIFTED_WORDS * 64];
    for (size_t word = 0; word < moves->mask_words; word += SIFTED_WORDS)
        for (size_t i = 0, count = sift(walk, seen, moves, word, kept); i < count; i++)
            // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): sift() wrote it
            if (!take_move(walk, walker, moves, word * 64 + kept[i], parent, alone))
                return false;
    return true;
}

INLINE bool expand_body(Walk *walk, Walker *walker, size_t first, size_t end, bool alone) {
    uint64_t work = 0;
    for (size_t id = first; id < end; id++) {
        FOR_EACH_BATCH (moves, walker->mover, state_table_at(&walk->states, (uint32_t)id), walk->is_last) {
            if (!expand_moves(walk, walker, moves, id, alone))
                return false;
            work += STATE_WORK + count_bits(moves->mask, moves->mask_words);
        }
    }
    walker->work += work;
    return true;
}

DISPATCHED(bool, expand, (Walk * walk, Walker *walker, size_t first, size_t end, bool alone),
           (walk, walker, first, end, alone))

Expander *walk_expander(void) {
    return expand_version();
}
