// Cuts an explicit search's layer into chunks, and shares the large ones among threads.
#include "search/explicit/explicit.h"

enum {
    CHUNK_SIZE = 1 << 14,
    CHUNK_WORK = 1 << 20,
    POLL_WORK = 1 << 13,             // between looks at the clock
    WORK_PER_SHARED_STATE = 1 << 14, // sets the smallest chunk to share, from the work before threads
};

typedef struct {
    SearchSpace *space;
    size_t first, size;
} Chunk;

static void catch_up(const SearchSpace *space, ExplicitWorker *worker) {
    for (; worker->seen && worker->caught_up < space->states.count; worker->caught_up++)
        set_bit(worker->seen, *state_table_at(&space->states, worker->caught_up));
}

static bool copy_seen(SearchSpace *space) {
    const Search *search = space->search;
    unsigned members = thread_pool_size(space->pool);
    if (!space->seen || search->by_cost || space->workers->seen ||
        !perfect_index_pays(search->model, search->arena.budget, members, space->states.count))
        return true;
    for (ExplicitWorker *worker = space->workers; worker < space->workers + members; worker++)
        worker->seen = NEW(&worker->arena, uint64_t, ((size_t)1 << search->model->bits) / 64 + 1);
    return !budget_stopped(search->arena.budget);
}

static void expand_share(void *context, unsigned member) {
    const Chunk *chunk = context;
    catch_up(chunk->space, &chunk->space->workers[member]);
    size_t members = thread_pool_size(chunk->space->pool);
    chunk->space->expand(chunk->space, &chunk->space->workers[member],
                         chunk->first + chunk->size * member / members,
                         chunk->first + chunk->size * (member + 1) / members, false);
}

static bool start_thread_pool(SearchSpace *space) {
    Search *search = space->search;
    if (!(space->pool = thread_pool_new(&search->arena)))
        return false;
    for (unsigned member = 1; member < thread_pool_size(space->pool); member++) {
        ExplicitWorker *worker = &space->workers[member];
        worker->arena = arena_new(search->arena.budget);
        worker->generator = search_successors(search, &worker->arena);
        worker->target = NEW(&worker->arena, Word, search->model->width);
    }
    return !budget_stopped(search->arena.budget);
}

static bool expand_chunk(SearchSpace *space, size_t first, size_t end) {
    const Search *search = space->search;
    uint64_t threshold = search->model->tuning.work_before_threads;
    bool worth_sharing = end - first >= threshold / WORK_PER_SHARED_STATE && space->work >= threshold;
    if (search->arena.budget->threads < 2 || !worth_sharing || search->work_limit)
        return space->expand(space, space->workers, first, end, true);
    if ((!space->pool && !start_thread_pool(space)) || !copy_seen(space))
        return false;
    note_path(&search->model->tuning, PATH_EXPLICIT_THREADS);
    thread_pool_run(space->pool, expand_share, &(Chunk){space, first, end - first});
    for (unsigned member = 0; member < thread_pool_size(space->pool); member++)
        if (!explicit_take_notes(space, &space->workers[member]))
            return false;
    return !budget_stopped(search->arena.budget);
}

// Chunks are sized to take about equal work, so that limits are looked at often enough.
bool explicit_expand_layer(SearchSpace *space, size_t first, size_t end) {
    Search *search = space->search;
    while (first < end) {
        uint64_t allowed = search->work_limit ? search->work_limit / 8
                           : space->seen      ? CHUNK_WORK
                                              : CHUNK_WORK / 4;
        size_t size = end - first;
        if (size > 1)
            size = (size_t)least((int64_t)size,
                                 least(CHUNK_SIZE, (int64_t)(allowed * first / (space->work + 1)) + 1));
        bool expanded = expand_chunk(space, first, first + size);
        // The total is the same for any number of threads, and so are the choices that hang on it.
        for (unsigned member = 0; member < (space->pool ? thread_pool_size(space->pool) : 1); member++) {
            space->work += space->workers[member].work;
            space->workers[member].work = 0;
        }
        if (!expanded || (search->work_limit && space->work > search->work_limit))
            return false;
        first += size;
        if (space->work >= space->next_poll) {
            space->next_poll = space->work + POLL_WORK;
            search->state_count = space->states.count;
            if (!search_goes_on(search) || !explicit_index_perfectly(space))
                return false;
        }
    }
    return true;
}
