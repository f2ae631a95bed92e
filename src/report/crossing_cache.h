// A long plan repeats a few crossings over and over, so the text for each is made once and copied.
#pragma once

#include "base/hash.h"
#include "base/writer.h"
#include "puzzle/plan.h"

enum { PHRASE_SLOTS = 128, PHRASE_SIZE = 232 };

typedef struct {
    Crossing crossing;
    size_t size;
    char text[PHRASE_SIZE];
} Phrase;

typedef struct {
    // What it writes must depend on nothing but `context` and the crossing.
    void (*spell)(Writer *out, const void *context, const Crossing *crossing);
    const void *context;
    bool is_known[PHRASE_SLOTS];
    Phrase phrases[PHRASE_SLOTS];
} Phrasebook;

// Crews are told apart by address, so a book serves only while its plan lasts.
void phrasebook_open(Phrasebook *book, void (*spell)(Writer *, const void *, const Crossing *),
                     const void *context);
void write_new_phrase(Writer *out, Phrasebook *book, size_t slot, const Crossing *crossing);

static inline void write_phrase(Writer *out, Phrasebook *book, const Crossing *crossing) {
    size_t slot = hash_mix((uintptr_t)crossing->crew, (uint64_t)crossing->from << 56) % PHRASE_SLOTS;
    const Phrase *phrase = &book->phrases[slot];
    if (book->is_known[slot] && phrase->crossing.crew == crossing->crew &&
        phrase->crossing.crew_size == crossing->crew_size && phrase->crossing.from == crossing->from &&
        phrase->crossing.to == crossing->to)
        write_bytes(out, phrase->text, phrase->size);
    else
        write_new_phrase(out, book, slot, crossing);
}
