// The cursor gives each crew exactly once, smallest first.
#include "referee/crew_cursor.h"
#include "support/harness.h"
#include "support/puzzles.h"

TEST(every_crew_comes_once_and_none_is_smaller_than_the_last) {
    const Puzzle *puzzle = puzzle_from_text("actors: {a: 2, b: 0, c: 1, d: 3, e: 0}\nboat:\n");
    const int64_t *everyone = everyone_counts(test_arena(), puzzle);
    CrewCursor cursor;
    ck_assert(crew_cursor_new(test_arena(), puzzle, &cursor));
    bool seen[3][2][4] = {0};
    int64_t crews = 0, last_heads = 0;
    for (crew_cursor_start(&cursor, everyone, 0, 99); crew_cursor_next(&cursor); crews++) {
        int64_t counts[5] = {0};
        crew_cursor_mark(&cursor, counts, true);
        for (size_t actor = 0; actor < LENGTH(counts); actor++)
            ck_assert_int_le(counts[actor], everyone[actor]);
        ck_assert(!seen[counts[0]][counts[2]][counts[3]]);
        seen[counts[0]][counts[2]][counts[3]] = true;
        ck_assert_int_ge(counts[0] + counts[2] + counts[3], last_heads);
        last_heads = counts[0] + counts[2] + counts[3];
    }
    ck_assert_int_eq(crews, 3 * 2 * 4);
}
