#pragma once

#include "cli/table.h"

// For one command, or for them all if it is NULL.
void write_help(Writer *out, const Command *command);
void write_version(Writer *out);

// The names whose bits are set in `chosen`: "text, steps or json" for the conjunction " or ".
void write_choices(Writer *out, const char *const *names, unsigned chosen, const char *conjunction);
void write_commands_taking(Writer *out, const OptionSpec *option, const char *conjunction);
