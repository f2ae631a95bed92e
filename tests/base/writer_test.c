#include "base/text.h"
#include "support/harness.h"

#include <errno.h>
#include <unistd.h>

TEST(output_is_cut_short_only_past_its_deadline_or_after_ctrl_c) {
    atomic_bool interrupted = false;
    Writer out = writer_to_memory(test_arena()), late = out;
    out.limits = (OutputLimits){.deadline = clock_seconds() + 1e6, .interrupted = &interrupted};
    ck_assert(!writer_cuts_short(&out));
    interrupted = true;
    ck_assert(writer_cuts_short(&out) && out.cut == STOP_INTERRUPT);
    late.limits.deadline = clock_seconds() - 1;
    ck_assert(writer_cuts_short(&late) && late.cut == STOP_TIME);
}

TEST(past_the_deadline_a_pipe_still_gets_what_it_has_room_for) {
    int ends[2];
    ck_assert_int_eq(pipe(ends), 0);
    Writer out = writer_to_descriptor(test_arena(), ends[1]);
    out.limits.deadline = clock_seconds() - 1;
    write_text(&out, "last words");
    ck_assert(writer_flush(&out) && out.sent == 10 && !out.cut);
    write_repeated(&out, 'x', 8 << 20);
    ck_assert(!writer_flush(&out) && out.error == ETIMEDOUT && out.cut == STOP_TIME);
}
