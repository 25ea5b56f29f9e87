#include "base/limits.h"
#include "project/setting_kinds.h"

#include <fmt/format.h>
#include <limits>

namespace clustertune::settings {
namespace {

std::optional<std::vector<int>> parseCounts(std::string_view text) {
    constexpr size_t mostCounts = 1000;
    std::vector<int> counts;
    for (const std::string_view item : split(text, ',')) {
        const auto ends = split(item, '-');
        const auto first = countWithin(ends.front(), 1, limits::nodes);
        const auto last = countWithin(ends.back(), 1, limits::nodes);
        if (!first || last < first || ends.size() > 2 || counts.size() + *last - *first >= mostCounts)
            return std::nullopt;
        append(counts, std::views::iota(*first, *last + 1));
    }
    return counts;
}

} // namespace

std::vector<Setting> hplSettings() {
    constexpr Section hpl = Section::Hpl;
    constexpr int mostInList = 20;
    constexpr int largestBlock = 65536;
    const auto in = [](auto member) { return field(&Project::hpl, member); };

    return {
        choiceSetting({hpl, "build", "NAME", "netlib, intel, nvidia or rochpl (by default it follows from the node)"},
                      in(&HplOptions::build), hplBuildNames),
        parsedSetting({hpl, "fill", "SHARE", "The share of memory for the matrix, such as 0.8 or 80%"},
                      in(&HplOptions::fill), parseShare, shortestText, msg("a share such as 0.8 or 80%")),
        countSetting({hpl, "size", "N", "The order of the matrix, by hand"}, in(&HplOptions::n), 1,
                     std::numeric_limits<int>::max()),
        countSetting({hpl, "nb", "NB", "The block size, by hand"}, in(&HplOptions::nb), 1, largestBlock),
        parsedSetting({hpl, "grid", "PxQ", "The process grid, by hand"}, in(&HplOptions::grid), Grid::parse,
                      &Grid::text, msg("a grid such as 4x2")),
        durationSetting({hpl, "time-budget", "TIME", "Lower N until the runs end within this time"},
                        in(&HplOptions::budgetSeconds)),
        switchSetting({hpl, "smoke", "", "A short run, only to see that it works"}, in(&HplOptions::smoke)),
        switchSetting({hpl, "sweep", "", "Try several block sizes and grids on a smaller matrix"},
                      in(&HplOptions::sweep)),
        switchSetting({hpl, "hpcc", "", "Write hpccinf.txt, for HPC Challenge"}, in(&HplOptions::hpcc)),
        countSetting({hpl, "repeats", "K", "Run the problem so many times (1; 3 for acceptance)"},
                     in(&HplOptions::repeats), 1, mostInList),
        parsedSetting({hpl, "peak", "GFLOPS", "One node's peak rate"}, in(&HplOptions::peakGflops), parsePositive,
                      shortestText, msg("a rate in Gflop/s")),
        listSetting({hpl, "results", "LOG", "Estimate from this log or folder of earlier runs; may be repeated"},
                    in(&HplOptions::logs), Kind::Files),
        parsedSetting(
            {hpl, "node-counts", "LIST", "Further node counts that the job can be submitted with, such as 1,2,4,8"},
            in(&HplOptions::nodeCounts), parseCounts,
            [](const std::vector<int>& counts) { return fmt::to_string(fmt::join(counts, ",")); },
            msg("a list of up to 1000 node counts such as 1,2,4,8")),
        choiceSetting({hpl, "hpl-sh", "FLAGS", "current, or old for NVIDIA's containers of 2020 and 2021"},
                      in(&HplOptions::hplSh), hplShFlagNames),
        switchSetting({hpl, "acceptance", "", "Single-node runs on each of --hosts"}, in(&HplOptions::acceptance))};
}

} // namespace clustertune::settings
