#include "load/yaml/tree.h"

#include <stdlib.h>

static int compare_prose(const void *a, const void *b) {
    Position one = ((const Prose *)a)->at, other = ((const Prose *)b)->at;
    return is_before(other, one) - is_before(one, other);
}

const char *lines_of_prose(const struct RuleFile *file, const YamlNode *text) {
    if (file->prose.count == 0)
        return NULL;
    const Prose *prose =
        bsearch(&(Prose){.at = text->at}, file->prose.items, file->prose.count, sizeof(Prose), compare_prose);
    return prose ? prose->lines : NULL;
}
