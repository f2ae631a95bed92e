// Cuts an explicit search's layer into chunks, and shares the large ones among threads.
#include "search/explicit/explicit.h"

enum {
    CHUNK_SIZE = 1 << 14,
    CHUNK_WORK = 1 << 22,
    INDEXED_MOVE_WORK = 2,
    HASHED_MOVE_WORK = 16,
    WORD_WORK = 10,
    POLL_MOVES = 1 << 13,            // between reports of progress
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
        worker->generator_work = worker->generator ? successors_work(worker->generator) : 0;
        worker->target = NEW(&worker->arena, Word, search->model->width);
    }
    return !budget_stopped(search->arena.budget);
}

static bool expand_chunk(SearchSpace *space, size_t first, size_t end) {
    const Search *search = space->search;
    uint64_t threshold = search->model->tuning.work_before_threads;
    bool worth_sharing = end - first >= threshold / WORK_PER_SHARED_STATE && space->moves >= threshold;
    // One state may have a billion built crews, and where to pause among them must not hang on the threads.
    SuccessorGenerator *generator = space->workers->generator;
    bool is_watched = successors_builds_crews(generator) && search->work_limit < NO_WORK_LIMIT;
    if (is_watched) {
        uint64_t limit = successors_work(generator) + search->work_limit - search->work;
        successors_limit_work(generator, limit);
        bool goes_on =
            space->expand(space, space->workers, first, end, true) && successors_work(generator) <= limit;
        successors_limit_work(generator, UINT64_MAX);
        return goes_on;
    }
    if (search->arena.budget->threads < 2 || !worth_sharing)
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

// Adds up what the workers have done. The total is the same for any number of threads, and so are the
// choices that hang on it.
static void collect_work(SearchSpace *space) {
    Search *search = space->search;
    uint64_t move_work =
        (space->seen ? INDEXED_MOVE_WORK : HASHED_MOVE_WORK + WORD_WORK * search->model->width) *
        (search->by_cost ? 2 : 1);
    for (unsigned member = 0; member < (space->pool ? thread_pool_size(space->pool) : 1); member++) {
        ExplicitWorker *worker = &space->workers[member];
        uint64_t work =
            worker->moves * move_work + successors_work(worker->generator) - worker->generator_work;
        space->moves += worker->moves;
        space->work += work;
        search->work += work;
        worker->moves = 0;
        worker->generator_work = successors_work(worker->generator);
    }
}

static size_t chunk_size(const SearchSpace *space) {
    int64_t left = (int64_t)(space->end - space->next);
    uint64_t allowed = (uint64_t)least(CHUNK_WORK, (int64_t)space->search->work_limit / 8);
    return left == 1 ? 1
                     : (size_t)least(least(left, CHUNK_SIZE),
                                     (int64_t)(allowed * space->next / (space->work + 1)) + 1);
}

// Chunks are sized to take about equal work, so that limits are looked at often enough. One that is cut
// short is expanded again in the next turn, which does no harm.
bool explicit_expand_layer(SearchSpace *space) {
    Search *search = space->search;
    while (space->next < space->end) {
        if (search->work >= search->work_limit)
            return false;
        size_t size = chunk_size(space);
        bool expanded = expand_chunk(space, space->next, space->next + size);
        if (budget_stopped(search->arena.budget))
            return false;
        collect_work(space);
        if (!expanded)
            return false;
        space->next += size;
        if (space->moves >= space->next_poll) {
            space->next_poll = space->moves + POLL_MOVES;
            search->state_count = space->states.count;
            if (!search_goes_on(search) || !explicit_index_perfectly(space))
                return false;
        }
    }
    return true;
}
