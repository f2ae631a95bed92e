#include "load/expr/attributes.h"

#include "load/expr/symbols.h"

Attribute *find_attribute(const Loader *loader, Slice name) {
    uint32_t number = namespace_find(&loader->attribute_names, name);
    return number < loader->attributes.count ? loader->attributes.items[number] : NULL;
}

void add_attribute(Loader *loader, const Symbol *actor, const YamlNode *key) {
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
        (void)PUSH(loader->arena, &attribute->holders, (AttributeHolder){actor, key});
}

bool use_attribute(Loader *loader, Attribute *attribute, Number least, const char *needed_by,
                   uint32_t *tally) {
    if (!attribute->is_read)
        attribute->is_broken = !loader->tally_attribute(loader, attribute, least);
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

bool read_attribute(Loader *loader, const YamlNode *node, Slice written, const char *needed_by,
                    uint32_t *tally) {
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
    return use_attribute(loader, attribute, -NUMBER_LIMIT, needed_by, tally);
}

bool blame_misspelt_key(Loader *loader, const Symbol *actor, const char *meant) {
    for (size_t i = 0; i < loader->attributes.count && may_go_on(loader); i++) {
        Attribute *attribute = loader->attributes.items[i];
        Nearest nearest = nearest_to(attribute->name);
        consider_name(loader, &nearest, slice_of(meant));
        bool is_suspect = nearest.best.text && (!attribute->is_read || attribute->is_broken);
        for (size_t h = 0; is_suspect && h < attribute->holders.count; h++) {
            AttributeHolder holder = attribute->holders.items[h];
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

bool read_weights(Loader *loader, const YamlNode *node, uint32_t *tally) {
    Slice name = slice_of("weight");
    Attribute *attribute = find_attribute(loader, name);
    if (attribute)
        return use_attribute(loader, attribute, 0, "`max_weight`", tally);
    if (loader->may_lack_names || blame_misspelt_key(loader, NULL, name.text))
        return false;
    return MISTAKE(loader, node,
                   "`max_weight` needs every actor to have a `weight`, as in `ann: {weight: 60}`");
}
