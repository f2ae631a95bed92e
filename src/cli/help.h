// Writes --help and --version from the tables of commands and options, and the lists of names that
// complaints about usage share with them.
#pragma once

#include "cli/table.h"

// For one command, or for them all if it is NULL.
void write_help(Writer *out, const Command *command);
void write_version(Writer *out);

// The names whose bits are set in `chosen`: "text, steps or json" if `last_word` is "or", and with commas
// alone if it is NULL.
void write_choices(Writer *out, const char *const *names, unsigned chosen, const char *last_word);
void write_commands_taking(Writer *out, const OptionSpec *option, const char *last_word);
