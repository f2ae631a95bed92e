#include "cli/os/machine.h"
#include "support/command.h"

TEST(the_tightest_control_group_sets_the_memory_limit) {
    temp_file("a/memory.max", "1000\n");
    temp_file("a/b/memory.max", "max\n");
    temp_file("a/b/c/memory.max", "5000\n");
    temp_file("memory/memory.limit_in_bytes", "700\n");
    ck_assert_uint_eq(cgroup_memory_limit((Cgroups){"0::/a/b/c\n", temp_folder()}), 1000);
    ck_assert_uint_eq(cgroup_memory_limit((Cgroups){"5:cpu:/\n4:memory:/unseen\n0::/\n", temp_folder()}),
                      700);
    ck_assert_uint_eq(cgroup_memory_limit((Cgroups){"0::/\n", temp_folder()}), SIZE_MAX);
    ck_assert_uint_eq(cgroup_memory_limit((Cgroups){"", temp_folder()}), SIZE_MAX);
}

TEST(the_tightest_cpu_quota_is_rounded_up_to_cores) {
    temp_file("a/cpu.max", "250000 100000\n");
    temp_file("a/b/cpu.max", "max 100000\n");
    temp_file("a/b/c/cpu.max", "800000 100000\n");
    temp_file("cpu/x/cpu.cfs_quota_us", "100000\n");
    temp_file("cpu/x/cpu.cfs_period_us", "50000\n");
    temp_file("cpu/x/y/cpu.cfs_quota_us", "-1\n");
    ck_assert_uint_eq(cgroup_core_limit((Cgroups){"0::/a/b/c\n", temp_folder()}), 3);
    ck_assert_uint_eq(cgroup_core_limit((Cgroups){"0::/a\n6:cpuset:/\n5:cpuacct,cpu:/x/y\n", temp_folder()}),
                      2);
    ck_assert_uint_eq(cgroup_core_limit((Cgroups){"0::/\n", temp_folder()}), SIZE_MAX);
}

TEST(a_cpu_quota_limits_only_the_default_number_of_threads) {
    temp_file("cpu.max", "50000 100000\n");
    ck_assert_uint_eq(machine_prepare_threads(0, (Cgroups){"0::/\n", temp_folder()}), 1);
    ck_assert_uint_eq(machine_prepare_threads(5, (Cgroups){"0::/\n", temp_folder()}), 5);
}
