#include "cli/os/machine.h"

#include "base/platform.h"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#if USE_LINUX
#include <malloc.h>
#endif

enum {
    MOST_THREADS = 256,
    STACK_SIZE = 8 << 20,
    STACKS_SHARE = 8, // of the address space, all stacks together take one part in so many
    MEMORY_KEPT = 4 << 20,
    LARGEST_HEAP_BLOCK = 1 << 20,
};

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

static size_t address_space(void) {
    struct rlimit all = {RLIM_INFINITY, RLIM_INFINITY}, data = all;
    getrlimit(RLIMIT_AS, &all);
    getrlimit(RLIMIT_DATA, &data);
    return smaller(all.rlim_cur, data.rlim_cur);
}

size_t machine_memory(void) {
    size_t physical = (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)sysconf(_SC_PAGESIZE);
    return smaller(smaller(physical, address_space()), cgroup_memory_limit(cgroups_of_process()));
}

static size_t core_count(void) {
#if USE_LINUX
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (size_t)CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (size_t)online : 1;
}

bool machine_start_thread(pthread_t *thread, void *(*work)(void *context), void *context) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    bool started = pthread_create(thread, &attributes, work, context) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

unsigned machine_prepare_threads(unsigned wanted, Cgroups groups) {
    size_t space = address_space();
#ifdef M_ARENA_MAX
    // glibc would set aside 64 MiB of addresses for each thread's heap.
    if (space != RLIM_INFINITY)
        mallopt(M_ARENA_MAX, 1);
#endif
    size_t room = smaller(1 + space / STACKS_SHARE / STACK_SIZE, MOST_THREADS);
    return (unsigned)smaller(wanted ? wanted : smaller(core_count(), cgroup_core_limit(groups)), room);
}

void machine_prepare_for_jobs(void) {
#ifdef M_TRIM_THRESHOLD
    mallopt(M_TRIM_THRESHOLD, MEMORY_KEPT);
    mallopt(M_MMAP_THRESHOLD, LARGEST_HEAP_BLOCK);
#endif
}
