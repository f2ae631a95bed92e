#include "report/crossing_cache.h"

void phrasebook_open(Phrasebook *book, void (*spell)(Writer *, const void *, const Crossing *),
                     const void *context) {
    book->spell = spell;
    book->context = context;
    memset(book->is_known, 0, sizeof book->is_known);
}

// The text is copied back out of the writer, unless some of it has already left the buffer.
void write_new_phrase(Writer *out, Phrasebook *book, size_t slot, const Crossing *crossing) {
    size_t start = out->buffer.count, sent = out->sent;
    book->spell(out, book->context, crossing);
    size_t size = out->buffer.count - start;
    if (out->error || out->sent != sent || size > PHRASE_SIZE)
        return;
    Phrase *phrase = &book->phrases[slot];
    book->is_known[slot] = true;
    phrase->crossing = *crossing;
    phrase->size = size;
    memcpy(phrase->text, out->buffer.items + start, size);
}
