#include "search/bucket_queue.h"

BucketQueue queue_new(Arena *arena, uint32_t record_width) {
    return (BucketQueue){.record_width = record_width, .distances = state_table_new(arena, 2)};
}

static bool is_nearer(const BucketQueue *queue, uint32_t a, uint32_t b) {
    return distance_less(queue->buckets.items[a].distance, queue->buckets.items[b].distance);
}

static bool open_bucket(BucketQueue *queue, uint32_t bucket, Distance distance) {
    Arena *arena = queue->distances.arena;
    if (!PUSH(arena, &queue->buckets, (Bucket){.distance = distance}) || !PUSH(arena, &queue->heap, bucket))
        return false;
    uint32_t *heap = queue->heap.items;
    size_t at = queue->heap.count - 1;
    for (; at > 0 && is_nearer(queue, bucket, heap[(at - 1) / 2]); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = bucket;
    return true;
}

// A bucket's pages hold 1, 8, 64 and then 512 records each, so a small bucket wastes little.
static unsigned size_class(const BucketQueue *queue, const QueuePage *page) {
    return lowest_bit(page->size / queue->record_width) / 3;
}

static bool add_page(BucketQueue *queue, Bucket *bucket) {
    unsigned class =
        bucket->pages ? (unsigned)least(size_class(queue, bucket->pages) + 1, QUEUE_PAGE_SIZES - 1) : 0;
    uint32_t size = queue->record_width << 3 * class;
    QueuePage *page = queue->spare[class];
    if (page)
        queue->spare[class] = page->next;
    else if (!(page = arena_alloc(queue->distances.arena, sizeof *page / sizeof(Word) + size, sizeof(Word))))
        return false;
    *page = (QueuePage){.next = bucket->pages, .size = size};
    bucket->pages = page;
    return true;
}

Word *queue_add(BucketQueue *queue, Distance distance) {
    slow_assert(!queue->has_taken || distance_less(queue->taken, distance));
    uint32_t index =
        state_table_add_of_width(&queue->distances, (Word[]){(Word)distance.cost, distance.crossings}, 2);
    if (index == NO_STATE || (index >= queue->buckets.count && !open_bucket(queue, index, distance)))
        return NULL;
    Bucket *bucket = &queue->buckets.items[index];
    if ((!bucket->pages || bucket->pages->used == bucket->pages->size) && !add_page(queue, bucket))
        return NULL;
    bucket->pages->used += queue->record_width;
    return bucket->pages->words + bucket->pages->used - queue->record_width;
}

const Word *queue_read(BucketQueue *queue, Bucket *bucket) {
    QueuePage *page = bucket->pages;
    if (page && page->used == 0) {
        bucket->pages = page->next;
        page->next = queue->spare[size_class(queue, page)];
        queue->spare[size_class(queue, page)] = page;
        page = bucket->pages;
    }
    return page ? page->words + (page->used -= queue->record_width) : NULL;
}

bool queue_take(BucketQueue *queue, Bucket *bucket) {
    if (queue->heap.count == 0)
        return false;
    uint32_t *heap = queue->heap.items;
    *bucket = queue->buckets.items[heap[0]];
    queue->has_taken = true;
    queue->taken = bucket->distance;
    size_t count = --queue->heap.count, at = 0;
    for (size_t child; (child = 2 * at + 1) < count; at = child) {
        child += child + 1 < count && is_nearer(queue, heap[child + 1], heap[child]);
        if (!is_nearer(queue, heap[child], heap[count]))
            break;
        heap[at] = heap[child];
    }
    heap[at] = heap[count];
    return true;
}
