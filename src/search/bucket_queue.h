// Records of a few words, waiting by distance. Many share one distance, so the heap orders buckets
// rather than records, and a bucket is a list of pages that are used again once read.
#pragma once

#include "search/search.h"
#include "search/state_table.h"

typedef struct QueuePage {
    struct QueuePage *next;
    uint32_t used, size; // in words
    Word words[];
} QueuePage;

typedef struct {
    Distance distance;
    QueuePage *pages; // the latest first
} Bucket;

enum { QUEUE_PAGE_SIZES = 4 };

typedef struct {
    uint32_t record_width;
    StateTable distances; // numbers the buckets
    VECTOR(Bucket) buckets;
    VECTOR(uint32_t) heap;
    bool has_taken;
    Distance taken; // of the last bucket taken
    QueuePage *spare[QUEUE_PAGE_SIZES];
} BucketQueue;

BucketQueue queue_new(Arena *arena, uint32_t record_width);
// Room for a new record, or NULL. The distance must be greater than the last one taken.
Word *queue_add(BucketQueue *queue, Distance distance);
// The nearest bucket; false when none is left.
bool queue_take(BucketQueue *queue, Bucket *bucket);
// The next record of a taken bucket, which lasts until the next call; NULL after the last.
const Word *queue_read(BucketQueue *queue, Bucket *bucket);
