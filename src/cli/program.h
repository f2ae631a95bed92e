// The entry point: reads the arguments, sets up an Invocation and runs its command.
#pragma once

// The whole program, apart from main() so that tests can run it while allocations fail.
int program_run(int argc, char **argv);
