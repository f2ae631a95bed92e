#include "analysis/verify/variant_cache.h"

#include "base/invariant.h"

#include <strings.h>

enum { MAX_PUZZLES_SIZE = 128 << 20 };

// A key that is the same for the same params in any order. The sort is stable, as the later of two wins.
static const char *key_for(Arena *scratch, Overrides params) {
    Override *sorted = NEW(scratch, Override, params.count);
    size_t size = 1;
    for (size_t i = 0; sorted && i < params.count; i++) {
        size_t at = i;
        for (; at && strcasecmp(sorted[at - 1].name, params.items[i].name) > 0; at--)
            sorted[at] = sorted[at - 1];
        sorted[at] = params.items[i];
        size += strlen(params.items[i].name) + strlen(params.items[i].value) + 2;
    }
    // No UTF-8 holds the separator.
    char *key = sorted ? NEW(scratch, char, size) : NULL, *end = key;
    for (size_t i = 0; key && i < params.count; i++)
        end = stpcpy(stpcpy(stpcpy(stpcpy(end, sorted[i].name), "\xff"), sorted[i].value), "\xff");
    return key;
}

static Variant *find_or_add(VariantCache *variants, const char *key) {
    Arena *arena = variants->keep;
    uint32_t number = name_table_find(&variants->numbers, slice_of(key));
    assert(number == NO_ENTRY || number < variants->all.count);
    if (number != NO_ENTRY)
        return &variants->all.items[number];
    const char *kept = arena_text(arena, key, strlen(key));
    uint32_t *entry = kept ? name_table_entry(arena, &variants->numbers, slice_of(kept)) : NULL;
    if (!entry || !PUSH(arena, &variants->all, (Variant){.optimum.keep = arena}))
        return NULL;
    *entry = (uint32_t)variants->all.count - 1;
    return &variants->all.items[*entry];
}

void variant_cache_unload(VariantCache *variants) {
    arena_free(&variants->puzzles);
    variants->puzzles_size = 0;
    variants->generation++;
}

static const Loaded *load_with(VariantCache *variants, Overrides params, Diagnostics *errors) {
    Overrides defines = variants->defines;
    Override *all = NEW(&variants->puzzles, Override, defines.count + params.count);
    if (!all)
        return NULL;
    for (size_t i = 0; i < defines.count + params.count; i++)
        all[i] = i < defines.count ? defines.items[i] : params.items[i - defines.count];
    return rule_file_load(&variants->puzzles, variants->file, (Overrides){all, defines.count + params.count},
                          errors);
}

// Returns false if `keep` ran out.
static bool try_load(VariantCache *variants, Variant *variant, Overrides params) {
    Arena *keep = variants->keep;
    Allowance *allowance = keep->budget->allowance;
    variants->budget = budget_new(allowance, variants->timeout);
    variants->puzzles.budget = &variants->budget;
    size_t used = allowance->memory_used;
    Diagnostics errors = {0};
    const Loaded *loaded = load_with(variants, params, &errors);
    if (loaded)
        verifier_new(&variants->puzzles, &loaded->puzzle, &variant->verifier);
    variants->puzzles_size += allowance->memory_used - used;
    variant->generation = variants->generation;
    variant->stop = variants->budget.stop;
    if (loaded || variant->stop || !errors.count)
        return true;
    const Diagnostic *error = &errors.items[0];
    variant->fault = error->at.line
                         ? arena_format(keep, "with these params, line %u of the rule file is invalid: %s",
                                        error->at.line, error->message)
                         : arena_format(keep, "%s", error->message);
    return variant->fault != NULL;
}

static bool load_variant(VariantCache *variants, Variant *variant, Overrides params) {
    size_t quarter = variants->keep->budget->allowance->memory_limit / 4;
    if (variants->puzzles_size > MAX_PUZZLES_SIZE || variants->puzzles_size > quarter)
        variant_cache_unload(variants);
    bool shared = variants->puzzles_size != 0, kept = try_load(variants, variant, params);
    if (variant->stop == STOP_MEMORY && shared) {
        variant_cache_unload(variants);
        kept = try_load(variants, variant, params);
    }
    if (variant->stop == STOP_MEMORY)
        variant_cache_unload(variants);
    return kept;
}

Variant *variant_cache_find(VariantCache *variants, Arena *scratch, Overrides params) {
    const char *key = key_for(scratch, params);
    Variant *variant = key ? find_or_add(variants, key) : NULL;
    if (!variant || variant->fault || variant->stop)
        return variant;
    bool is_loaded = variant->verifier.puzzle && variant->generation == variants->generation;
    return is_loaded || load_variant(variants, variant, params) ? variant : NULL;
}
