// Finds how much memory and how many cores this process may use, for the defaults of --max-memory and -j,
// and starts its threads.
#pragma once

#include "cli/os/cgroup.h"

#include <pthread.h>
#include <stdbool.h>

// The least of physical memory, the limits of its control groups, and its own resource limits.
size_t machine_memory(void);

// How many threads to use: `wanted`, or if that is 0 one for each core within the groups' CPU quota,
// but no more than have room for their stacks. Call it before any thread starts.
unsigned machine_prepare_threads(unsigned wanted, Cgroups groups);
// With a stack as large as a main thread's, which the default on musl and macOS is far from.
bool machine_start_thread(pthread_t *thread, void *(*work)(void *context), void *context);

// Keeps freed memory at hand for the next of many small jobs.
void machine_prepare_for_jobs(void);
