#include "cli/os/cgroup.h"

#include "base/platform.h"
#include "base/slice.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { MEMBERSHIP_SIZE = 8 << 10, NUMBERS_SIZE = 64 };

// The limit that one group sets, given its folder.
typedef size_t LimitReader(const char *folder);

// The text is empty if the file cannot be read.
static void read_small_file(const char *folder, const char *name, char *text, size_t capacity) {
    char path[PATH_MAX + NAME_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    ssize_t size = descriptor < 0 ? 0 : read(descriptor, text, capacity - 1);
    if (descriptor >= 0)
        close(descriptor);
    text[size > 0 ? size : 0] = '\0';
}

Cgroups cgroups_of_process(void) {
    static char membership[MEMBERSHIP_SIZE];
    if (USE_LINUX && !*membership)
        read_small_file("/proc/self", "cgroup", membership, sizeof membership);
    return (Cgroups){membership, "/sys/fs/cgroup"};
}

// No limit is spelt "max" or "-1".
static size_t limit_in(const char *text) {
    return is_digit(*text) ? strtoull(text, NULL, 10) : SIZE_MAX;
}

static size_t limit_in_file(const char *folder, const char *name) {
    char text[NUMBERS_SIZE];
    read_small_file(folder, name, text, sizeof text);
    return limit_in(text);
}

static size_t memory_v1(const char *folder) {
    return limit_in_file(folder, "memory.limit_in_bytes");
}

static size_t memory_v2(const char *folder) {
    return limit_in_file(folder, "memory.max");
}

static size_t whole_cores(size_t quota, size_t period) {
    return quota == SIZE_MAX || period == SIZE_MAX || !quota || !period ? SIZE_MAX : (quota - 1) / period + 1;
}

static size_t cores_v1(const char *folder) {
    size_t quota = limit_in_file(folder, "cpu.cfs_quota_us");
    return quota == SIZE_MAX ? quota : whole_cores(quota, limit_in_file(folder, "cpu.cfs_period_us"));
}

static size_t cores_v2(const char *folder) {
    char text[NUMBERS_SIZE];
    read_small_file(folder, "cpu.max", text, sizeof text);
    const char *space = strchr(text, ' ');
    return space ? whole_cores(limit_in(text), limit_in(space + 1)) : SIZE_MAX;
}

// A container often mounts its own group as the root, so a missing folder is no reason to stop.
static size_t tightest_limit(const char *root, const char *mount, Slice group, LimitReader *read_limit) {
    size_t tightest = SIZE_MAX;
    if (is_word(group, "/"))
        group.size = 0;
    for (;;) {
        char folder[PATH_MAX];
        snprintf(folder, sizeof folder, "%s/%s%.*s", root, mount, (int)group.size, group.text);
        size_t limit = read_limit(folder);
        tightest = limit < tightest ? limit : tightest;
        const char *slash = slice_find_last(group, '/');
        if (!slash)
            return tightest;
        group = slice_between(group.text, slash);
    }
}

// Takes the text up to the separator, and the separator, off the front of `rest`.
static Slice take_field(Slice *rest, char separator) {
    const char *end = memchr(rest->text, separator, rest->size);
    Slice field = end ? slice_between(rest->text, end) : *rest;
    *rest = slice_after(*rest, field.size + (end != NULL));
    return field;
}

// A line is "4:cpu,cpuacct:/group" in version 1, and "0::/group" in version 2, which has only those
// controllers that version 1 has not taken.
static size_t limit_of(Cgroups groups, const char *controller, LimitReader *v1, LimitReader *v2) {
    Slice unified = {0};
    for (Slice rest = slice_of(groups.membership); rest.size > 0;) {
        Slice line = take_field(&rest, '\n');
        if (is_word(take_field(&line, ':'), "0"))
            unified = slice_after(line, line.size > 0);
        for (Slice controllers = take_field(&line, ':'); controllers.size > 0;)
            if (is_word(take_field(&controllers, ','), controller))
                return tightest_limit(groups.root, controller, line, v1);
    }
    return unified.text ? tightest_limit(groups.root, "", unified, v2) : SIZE_MAX;
}

size_t cgroup_memory_limit(Cgroups groups) {
    return limit_of(groups, "memory", memory_v1, memory_v2);
}

size_t cgroup_core_limit(Cgroups groups) {
    return limit_of(groups, "cpu", cores_v1, cores_v2);
}
