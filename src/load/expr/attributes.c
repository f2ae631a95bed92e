#include "load/expr/attributes.h"

#include "base/word_list.h"
#include "load/expr/constants.h"
#include "load/expr/fields.h"
#include "load/expr/symbols.h"
#include "load/sections.h"
#include "load/yaml/keys.h"

typedef struct {
    const Symbol *actor;
    const Node *key; // its value is the next node
} Holder;

typedef struct Attribute {
    Slice name;
    VECTOR(Holder) holders; // in the order of the actors
    bool has_two_spellings; // that differ in case
    bool is_read, is_broken;
    Slice read_as;
    const char *needed_by;
    uint32_t tally;
} Attribute;

static Attribute *find_attribute(const Loader *loader, Slice name) {
    uint32_t number = namespace_find(&loader->attribute_names, name);
    return number < loader->attributes.count ? loader->attributes.items[number] : NULL;
}

void add_attribute(Loader *loader, const Symbol *actor, const Node *key) {
    Slice name = read_new_name(loader, key, "an attribute");
    if (!name.text)
        return;
    Attribute *attribute = find_attribute(loader, name);
    if (!attribute) {
        attribute = NEW(loader->arena, Attribute, 1);
        if (!attribute || !PUSH(loader->arena, &loader->attributes, attribute))
            return;
        attribute->name = name;
        namespace_add(loader->arena, &loader->attribute_names, name, (uint32_t)loader->attributes.count - 1);
    }
    attribute->has_two_spellings |= !slices_equal(attribute->name, name);
    size_t count = attribute->holders.count;
    if (count > 0 && attribute->holders.items[count - 1].actor == actor)
        MISTAKE(loader, key, "the key `%s` is repeated: keep one", excerpt(name).text);
    else
        (void)PUSH(loader->arena, &attribute->holders, (Holder){actor, key});
}

static bool read_values(Loader *loader, const Attribute *attribute, NumberKind kind, uint32_t *actors,
                        Number *values) {
    bool read = true;
    for (size_t i = 0; i < attribute->holders.count && may_go_on(loader); i++) {
        Holder holder = attribute->holders.items[i];
        read &= !holder.actor->is_broken &&
                read_member_numbers(loader, holder.key + 1, kind, holder.actor, values);
        for (uint32_t member = 0; member < holder.actor->size; member++)
            *actors++ = holder.actor->index + member;
        values += holder.actor->size;
    }
    return read && !is_halted(loader);
}

static bool make_tally(Loader *loader, Attribute *attribute, Number least) {
    Tally tally = {.name = attribute->name.text, .kind = TALLY_OF_ATTRIBUTE};
    for (size_t i = 0; i < attribute->holders.count; i++)
        tally.size += attribute->holders.items[i].actor->size;
    uint32_t *actors = NEW(loader->arena, uint32_t, tally.size);
    Number *values = NEW(loader->arena, Number, tally.size);
    Phrase what = phrase("`%s`", excerpt(attribute->name).text);
    if (!actors || !values ||
        !read_values(loader, attribute, (NumberKind){what.text, false, least}, actors, values))
        return false;
    for (size_t i = 0; i < tally.size; i++)
        tally.in_thousandths |= values[i] % NUMBER_ONE != 0;
    for (size_t i = 0; i < tally.size && !tally.in_thousandths; i++)
        values[i] /= NUMBER_ONE;
    tally.actors = actors;
    tally.weights = values;
    return add_tally(loader, tally, &attribute->tally);
}

static bool use(Loader *loader, Attribute *attribute, Number least, const char *needed_by, uint32_t *tally) {
    if (!attribute->is_read)
        attribute->is_broken = !make_tally(loader, attribute, least);
    attribute->is_read = true;
    if (!attribute->needed_by)
        attribute->needed_by = needed_by;
    *tally = attribute->tally;
    return !attribute->is_broken;
}

// The attribute that was probably meant is not also reported as unread.
static Phrase suggest_attribute(Loader *loader, Slice name) {
    Nearest nearest = nearest_to(name);
    for (size_t i = 0; i < loader->attributes.count && may_go_on(loader); i++)
        consider_name(loader, &nearest, loader->attributes.items[i]->name);
    Attribute *meant = nearest.best.text ? find_attribute(loader, nearest.best) : NULL;
    if (meant && !meant->is_read)
        meant->is_read = meant->is_broken = true;
    return did_you_mean(&nearest);
}

bool read_attribute(Loader *loader, const Node *node, Slice written, const char *needed_by, uint32_t *tally) {
    Slice name = composed(loader->arena, written);
    Attribute *attribute = find_attribute(loader, name);
    if (!attribute) {
        const Symbol *symbol = find_symbol(loader, name);
        Phrase advice = suggest_attribute(loader, name);
        if (!advice.text[0] && loader->may_lack_names)
            return false;
        if (!advice.text[0] && symbol)
            advice = phrase(": that is %s, whose name alone gives its value", kind_of_symbol(symbol));
        return mistake_in(&loader->mistakes, node, written.text, "no actor has the attribute `%s`%s",
                          excerpt(name).text, advice.text);
    }
    if (attribute->has_two_spellings && attribute->read_as.text && !slices_equal(attribute->read_as, name))
        return mistake_in(
            &loader->mistakes, node, written.text,
            "`%s` and `%s` differ only in case, so they are one attribute: spell it one way, or rename one",
            excerpt(name).text, excerpt(attribute->read_as).text);
    attribute->read_as = name;
    return use(loader, attribute, -NUMBER_LIMIT, needed_by, tally);
}

bool blame_misspelt_key(Loader *loader, const Symbol *actor, const char *meant) {
    for (size_t i = 0; i < loader->attributes.count && may_go_on(loader); i++) {
        Attribute *attribute = loader->attributes.items[i];
        Nearest nearest = nearest_to(attribute->name);
        consider_name(loader, &nearest, slice_of(meant));
        bool is_suspect = nearest.best.text && (!attribute->is_read || attribute->is_broken);
        for (size_t h = 0; is_suspect && h < attribute->holders.count; h++) {
            Holder holder = attribute->holders.items[h];
            if (actor && holder.actor != actor)
                continue;
            attribute->is_read = attribute->is_broken = true;
            MISTAKE(loader, holder.key, "unknown key `%s`; did you mean `%s`?", excerpt(attribute->name).text,
                    meant);
            return true;
        }
    }
    return false;
}

bool read_weights(Loader *loader, const Node *node, uint32_t *tally) {
    Slice name = slice_of("weight");
    Attribute *attribute = find_attribute(loader, name);
    if (attribute)
        return use(loader, attribute, 0, "`max_weight`", tally);
    if (loader->may_lack_names || blame_misspelt_key(loader, NULL, name.text))
        return false;
    return MISTAKE(loader, node,
                   "`max_weight` needs every actor to have a `weight`, as in `ann: {weight: 60}`");
}

// A part of the file with a mistake in it may not have been read, so any word in it counts as a use.
static void excuse_mentions(Loader *loader, const Node *node, const Node *skipped) {
    for (size_t i = 0; i < child_count(node) && node != skipped && may_go_on(loader); i++)
        excuse_mentions(loader, &node->items[i], skipped);
    for (Slice rest = node->kind == NODE_TEXT ? node_text(node) : (Slice){0};
         rest.size > 0 && may_go_on(loader);) {
        Slice word = {rest.text, word_size(rest)};
        Attribute *attribute = find_attribute(
            loader, is_word(word, "max_weight") ? slice_of("weight") : composed(loader->arena, word));
        uint32_t tally;
        if (attribute)
            use(loader, attribute, -NUMBER_LIMIT, NULL, &tally);
        rest = slice_after(rest, word.size ? word.size : 1);
    }
}

static void report_unread(Loader *loader, const Attribute *attribute, bool *excused) {
    Nearest nearest = nearest_to(attribute->name);
    for (size_t i = 0; actor_keys[i]; i++)
        consider(&nearest, slice_of(actor_keys[i]));
    for (size_t i = 0; i < loader->attributes.count && may_go_on(loader); i++)
        if (loader->attributes.items[i]->is_read)
            consider_name(loader, &nearest, loader->attributes.items[i]->name);
    for (size_t i = 0; i < attribute->holders.count && nearest.best.text; i++)
        excused[attribute->holders.items[i].actor - loader->symbols.items] = true;
    const Node *key = attribute->holders.items[0].key;
    Phrase advice = did_you_mean(&nearest);
    if (!nearest.best.text && (loader->may_lack_names || loader->has_lost_text))
        return;
    if (!nearest.best.text && key->in_brackets && key[1].kind == NODE_EMPTY)
        advice = phrase("; inside { } a comma ends a value, so put a list in [ ]");
    else if (is_limit_of_boat(word_index(attribute->name, boat_keys)))
        advice = phrase(", which is a limit of the boat: move it under `boat`");
    else if (!nearest.best.text)
        advice = phrase(
            ": use it in a rule or `cost`, remove it, or check its indentation; an actor's own keys are %s",
            word_list(actor_keys).text);
    MISTAKE(loader, key, "nothing reads the attribute `%s`%s", excerpt(attribute->name).text, advice.text);
}

static void report_lacking(Loader *loader, const Attribute *attribute, const bool *excused) {
    Symbols actors = symbols_of(loader, SYMBOL_ACTOR);
    size_t holder = 0;
    for (size_t i = 0; i < actors.count && may_go_on(loader); i++) {
        const Symbol *actor = &actors.items[i];
        if (holder < attribute->holders.count && attribute->holders.items[holder].actor == actor)
            holder++;
        else if (!actor->is_broken && !excused[actor - loader->symbols.items])
            mistake(&loader->mistakes, actor->at, "`%s` has no `%s`, which %s needs of every actor",
                    excerpt(actor->name).text, excerpt(attribute->name).text, attribute->needed_by);
    }
}

// This is what an attribute looks like when its line is not indented enough.
static void report_namesakes(Loader *loader, bool *excused) {
    Symbols actors = symbols_of(loader, SYMBOL_ACTOR);
    for (size_t i = 0; i < actors.count; i++) {
        const Symbol *actor = &actors.items[i];
        if (!find_attribute(loader, actor->name))
            continue;
        mistake(&loader->mistakes, actor->at,
                "no actor may be named `%s`, like an attribute: indent it under its actor, or rename it",
                excerpt(actor->name).text);
        size_t number = (size_t)(actor - loader->symbols.items);
        excused[number] = excused[number - (i > 0)] = true;
    }
}

void check_attributes(Loader *loader, const Node *root, const Node *actors) {
    // For each symbol: whether a mistake that has been reported may be why it lacks an attribute.
    bool *excused = loader->attributes.count ? NEW(loader->arena, bool, loader->symbols.count) : NULL;
    if (!excused)
        return;
    if (loader->mistakes.found.count > 0)
        excuse_mentions(loader, root, actors);
    report_namesakes(loader, excused);
    for (size_t i = 0; i < loader->attributes.count && may_go_on(loader); i++)
        if (!loader->attributes.items[i]->is_read)
            report_unread(loader, loader->attributes.items[i], excused);
    for (size_t i = 0; i < loader->attributes.count && !loader->may_lack_names; i++)
        if (loader->attributes.items[i]->needed_by)
            report_lacking(loader, loader->attributes.items[i], excused);
}
