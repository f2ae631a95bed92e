// Reads the command line into Options, and checks it against the tables of commands and options.
#pragma once

#include "cli/options.h"

// Returns false with a complaint for the user, or with NULL there if memory ran out.
bool options_read(Arena *arena, int argc, char **argv, Options *options, const char **complaint);
