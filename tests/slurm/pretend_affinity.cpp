// Preloaded into slurmd, so that it can bind to CPUs that this machine lacks: the mask is only remembered.
#include <sched.h>

#include <algorithm>
#include <cstring>

namespace {

cpu_set_t& remembered() {
    static cpu_set_t mask = [] {
        constexpr int threads = 256;
        cpu_set_t all{};
        for (int cpu = 0; cpu < threads; ++cpu)
            CPU_SET(cpu, &all);
        return all;
    }();
    return mask;
}

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's names are reserved ones.
int sched_setaffinity(pid_t /*process*/, size_t size, const cpu_set_t* mask) noexcept {
    remembered() = {};
    std::memcpy(&remembered(), mask, std::min(size, sizeof(cpu_set_t)));
    return 0;
}

int sched_getaffinity(pid_t /*process*/, size_t size, cpu_set_t* mask) noexcept {
    std::memset(mask, 0, size);
    std::memcpy(mask, &remembered(), std::min(size, sizeof(cpu_set_t)));
    return 0;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
