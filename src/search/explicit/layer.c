// Cuts a walk's layer into chunks, and shares the large ones among threads.
#include "search/explicit/explicit.h"

enum {
    CHUNK_SIZE = 1 << 14,
    CHUNK_WORK = 1 << 20,
    POLL_WORK = 1 << 13,             // between looks at the clock
    WORK_PER_SHARED_STATE = 1 << 14, // sets the smallest chunk to share, from the work before threads
};

typedef struct {
    Walk *walk;
    size_t first, size;
} Chunk;

static void catch_up(const Walk *walk, Walker *walker) {
    for (; walker->seen && walker->caught_up < walk->states.count; walker->caught_up++)
        set_bit(walker->seen, *state_table_at(&walk->states, walker->caught_up));
}

static bool copy_seen(Walk *walk) {
    const Search *search = walk->search;
    unsigned members = team_size(walk->team);
    if (!walk->seen || search->by_cost || walk->walkers->seen ||
        !perfect_index_pays(search->model, search->arena.budget, members, walk->states.count))
        return true;
    for (Walker *walker = walk->walkers; walker < walk->walkers + members; walker++)
        walker->seen = NEW(&walker->arena, uint64_t, ((size_t)1 << search->model->bits) / 64 + 1);
    return !budget_stopped(search->arena.budget);
}

static void expand_share(void *context, unsigned member) {
    const Chunk *chunk = context;
    catch_up(chunk->walk, &chunk->walk->walkers[member]);
    size_t members = team_size(chunk->walk->team);
    chunk->walk->expand(chunk->walk, &chunk->walk->walkers[member],
                        chunk->first + chunk->size * member / members,
                        chunk->first + chunk->size * (member + 1) / members, false);
}

static bool start_team(Walk *walk) {
    Search *search = walk->search;
    if (!(walk->team = team_new(&search->arena)))
        return false;
    for (unsigned member = 1; member < team_size(walk->team); member++) {
        Walker *walker = &walk->walkers[member];
        walker->arena = arena_new(search->arena.budget);
        walker->mover = search_mover(search, &walker->arena);
        walker->target = NEW(&walker->arena, Word, search->model->width);
    }
    return !budget_stopped(search->arena.budget);
}

static bool expand_chunk(Walk *walk, size_t first, size_t end) {
    const Search *search = walk->search;
    uint64_t threshold = search->model->tuning.work_before_threads;
    bool worth_sharing = end - first >= threshold / WORK_PER_SHARED_STATE && walk->work >= threshold;
    if (search->arena.budget->threads < 2 || !worth_sharing || search->work_limit)
        return walk->expand(walk, walk->walkers, first, end, true);
    if ((!walk->team && !start_team(walk)) || !copy_seen(walk))
        return false;
    note_path(&search->model->tuning, PATH_EXPLICIT_THREADS);
    team_run(walk->team, expand_share, &(Chunk){walk, first, end - first});
    for (unsigned member = 0; member < team_size(walk->team); member++)
        if (!walk_take_notes(walk, &walk->walkers[member]))
            return false;
    return !budget_stopped(search->arena.budget);
}

// Chunks are sized to take about equal work, so that limits are looked at often enough.
bool walk_expand_layer(Walk *walk, size_t first, size_t end) {
    Search *search = walk->search;
    while (first < end) {
        uint64_t allowed = search->work_limit ? search->work_limit / 8
                           : walk->seen       ? CHUNK_WORK
                                              : CHUNK_WORK / 4;
        size_t size = end - first;
        if (size > 1)
            size = (size_t)least((int64_t)size,
                                 least(CHUNK_SIZE, (int64_t)(allowed * first / (walk->work + 1)) + 1));
        bool expanded = expand_chunk(walk, first, first + size);
        // The total is the same for any number of threads, and so are the choices that hang on it.
        for (unsigned member = 0; member < (walk->team ? team_size(walk->team) : 1); member++) {
            walk->work += walk->walkers[member].work;
            walk->walkers[member].work = 0;
        }
        if (!expanded || (search->work_limit && walk->work > search->work_limit))
            return false;
        first += size;
        if (walk->work >= walk->next_poll) {
            walk->next_poll = walk->work + POLL_WORK;
            search->state_count = walk->states.count;
            if (!search_goes_on(search) || !walk_index_perfectly(walk))
                return false;
        }
    }
    return true;
}
