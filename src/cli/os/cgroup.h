// The limits that Linux's control groups, of version 1 or 2, put on a process.
#pragma once

#include <stddef.h>

typedef struct {
    const char *membership; // the text of /proc/self/cgroup
    const char *root;       // where the groups are mounted
} Cgroups;

// Those of this process. On other systems it belongs to none.
Cgroups cgroups_of_process(void);

// Each is the tightest limit on the process's group and its ancestors, or SIZE_MAX if there is none.
size_t cgroup_memory_limit(Cgroups groups);
size_t cgroup_core_limit(Cgroups groups); // its CPU quota, rounded up to whole cores
