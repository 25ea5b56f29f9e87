#include "support/made_log.h"

#include <fmt/format.h>

namespace clustertune::tests {

std::string madeLog(const ForecastBasis& basis, const Constants& constants, int ranks, Dice& dice,
                    const std::function<double(Bytes)>& slowness) {
    std::string text =
        "# Collective test starting: all_reduce_perf\n# nThread 1 nGpus 1\n# size count type redop root time algbw busbw #wrong time algbw busbw #wrong\n";
    for (const Bytes bytes : tuningSizes()) {
        const double us = basis.time(constants, Collective::AllReduce, bytes).us * dice.between(970, 1030) / 1000 *
                          (slowness ? slowness(bytes) : 1);
        const double gbs = static_cast<double>(bytes) / us / 1000;
        text += fmt::format("{0} {1} float sum -1 {2:.2f} {3:.2f} {4:.2f} 0 {2:.2f} {3:.2f} {4:.2f} 0\n", bytes,
                            bytes / 4, us, gbs, gbs * 2 * (ranks - 1) / ranks);
    }
    return text;
}

} // namespace clustertune::tests
