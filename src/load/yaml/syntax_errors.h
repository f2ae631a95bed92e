// When libyaml refuses a file, this turns its error into a message that names the author's likely slip.
#pragma once

#include "load/yaml/mistakes.h"

#include <yaml.h>

#define BANG_MESSAGE                                                                                         \
    "YAML takes a leading `!` for a tag and drops it: write `not`, as in `not farmer`, or put text in "      \
    "quotes"

static inline Position position_of_mark(yaml_mark_t mark) {
    return (Position){(uint32_t)mark.line + 1, (uint32_t)mark.column + 1};
}

void report_yaml_error(Mistakes *mistakes, const yaml_parser_t *parser);
