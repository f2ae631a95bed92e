#include "load/attribute_checks.h"

#include "base/word_list.h"
#include "load/expr/attributes.h"
#include "load/expr/symbols.h"

// A part of the file with a mistake in it may not have been read, so any word in it counts as a use.
static void excuse_mentions(Loader *loader, const YamlNode *node, const YamlNode *skipped) {
    for (size_t i = 0; i < child_count(node) && node != skipped && may_go_on(loader); i++)
        excuse_mentions(loader, &node->items[i], skipped);
    for (Slice rest = node->kind == NODE_TEXT ? node_text(node) : (Slice){0};
         rest.size > 0 && may_go_on(loader);) {
        Slice word = {rest.text, word_size(rest)};
        Attribute *attribute = find_attribute(
            loader, is_word(word, "max_weight") ? slice_of("weight") : composed(loader->arena, word));
        uint32_t tally;
        if (attribute)
            use_attribute(loader, attribute, -NUMBER_LIMIT, NULL, &tally);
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
    const YamlNode *key = attribute->holders.items[0].key;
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

// An actor named like an attribute is most likely that attribute, on a line that is not indented enough.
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

void check_attributes(Loader *loader, const YamlNode *root, const YamlNode *actors) {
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
