// One routine both measures and writes, so the two cannot disagree: without a writer it only measures.
#include "report/group_label.h"

#include "base/text.h"

enum { SHORTEST_RANGE = 3 };

typedef struct ActorLabel {
    const char *text;
    size_t size, width;
} ActorLabel;

bool group_labeller_new(Arena *arena, const Puzzle *puzzle, bool with_icons, GroupLabeller *labeller) {
    *labeller = (GroupLabeller){puzzle, NEW(arena, ActorLabel, puzzle->actor_count), " "};
    Writer label = writer_to_memory(arena);
    for (uint32_t a = 0; labeller->labels && a < puzzle->actor_count; a++) {
        const Actor *actor = &puzzle->actors[a];
        if (actor->member > 1)
            continue;
        const char *icon = with_icons && actor->icon && is_one_wide_glyph(actor->icon) ? actor->icon : "";
        label.buffer.count = 0;
        write_isolated(&label, icon);
        write_isolated(&label, actor->name);
        const char *text = label.error ? NULL : arena_text(arena, label.buffer.items, label.buffer.count);
        if (!text)
            return false;
        labeller->labels[a] =
            (ActorLabel){text, label.buffer.count, text_width(icon) + text_width(actor->name)};
        if (actor->count > 1)
            labeller->separator = ", ";
    }
    return labeller->labels != NULL;
}

static size_t put_mark(Writer *out, char mark) {
    if (out)
        write_char(out, mark);
    return 1;
}

static size_t put_number(Writer *out, uint64_t number) {
    if (out)
        write_unsigned(out, number);
    return decimal_length(number);
}

// The first member of its family, or the actor itself.
static uint32_t head_of(const Puzzle *puzzle, uint32_t actor) {
    uint32_t member = puzzle->actors[actor].member;
    return member > 0 ? actor + 1 - member : actor;
}

static size_t put_members(Writer *out, const Puzzle *puzzle, const ActorRun *runs, uint32_t run_count) {
    size_t width = 0;
    for (const ActorRun *run = runs; run < runs + run_count; run++) {
        width += put_mark(out, run == runs ? '(' : ',');
        width += put_number(out, puzzle->actors[run->first].member);
        if (run->last > run->first) {
            width += put_mark(out, run->last - run->first + 1 >= SHORTEST_RANGE ? '-' : ',');
            width += put_number(out, puzzle->actors[run->last].member);
        }
    }
    return width + put_mark(out, ')');
}

static size_t put_group(Writer *out, const GroupLabeller *labeller, const ActorRuns *group) {
    const Puzzle *puzzle = labeller->puzzle;
    size_t width = 0;
    for (uint32_t i = 0, kin; i < group->size; i += kin) {
        const ActorRun *run = &group->items[i];
        uint32_t head = head_of(puzzle, run->first);
        for (kin = 1; i + kin < group->size && head_of(puzzle, run[kin].first) == head;)
            kin++;
        for (const char *mark = labeller->separator; i > 0 && *mark; mark++)
            width += put_mark(out, *mark);
        if (run->count > 1) {
            width += put_number(out, run->count);
            width += put_mark(out, ' ');
        }
        if (out)
            write_bytes(out, labeller->labels[head].text, labeller->labels[head].size);
        width += labeller->labels[head].width;
        if (puzzle->actors[head].member > 0)
            width += put_members(out, puzzle, run, kin);
    }
    return width;
}

size_t group_width(const GroupLabeller *labeller, const ActorRuns *group) {
    return put_group(NULL, labeller, group);
}

void write_group(Writer *out, const GroupLabeller *labeller, const ActorRuns *group) {
    put_group(out, labeller, group);
}
