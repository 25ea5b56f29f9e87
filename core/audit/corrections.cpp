#include "audit/recovered_layout.h"

#include "affinity/rank_maps.h"
#include "launch/device_names.h"

#include <fmt/format.h>

namespace clustertune {
namespace {

using Correction = std::optional<Finding::Correction>;

/// Our own layout for as many ranks, keeping the parts that are not at fault.
std::optional<Layout> replanned(const Node& node, const Layout& found, const std::vector<RankPart>& kept) {
    LayoutOptions options{.reservedCpus = found.reservedCpus, .ranksPerNode = found.ranks.count()};
    for (const RankPart part : kept)
        if (part != RankPart::Gpus || !found.offeredGpus.empty())
            options.maps[part] = mapped(found.ranks, [&](const Placement& rank) { return entryOf(node, rank, part); });
    try {
        return planLayout(node, options);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// Rewrites the array that the value was looked up in, if it stands on one line and has the values in order.
Correction withTable(const Report& report, const Word& first, const std::vector<std::string>& entries) {
    const std::string line = first.table ? report.lineAt(*first.table) : "";
    const size_t open = line.find("=(");
    const size_t close = line.find(')', open == std::string::npos ? 0 : open);
    if (open == std::string::npos || close == std::string::npos)
        return std::nullopt;
    const auto old = words(std::string_view(line).substr(open + 2, close - open - 2));
    const std::string sample = old.empty() ? "" : replacedAll(old.front(), "\"", "");
    if (old.size() < entries.size() || !first.text.starts_with(sample))
        return std::nullopt;
    // The script may add the port itself.
    const std::string ending = first.text.substr(sample.size());
    const auto bare = mapped(entries, [&](const std::string& entry) {
        return entry.ends_with(ending) ? entry.substr(0, entry.size() - ending.size()) : entry;
    });
    return Finding::Correction{*first.table, line.substr(0, open + 2) + join(bare, " ") + line.substr(close)};
}

Correction withVariable(const Report& report, const Launch& launch, const std::string& variable, const Word& first,
                        const std::vector<std::string>& entries) {
    if (auto table = withTable(report, first, entries))
        return table;
    // Only a wrapper can give each rank its own value.
    const Word* atStart = launch.ranks.front().find(variable);
    if (variable.empty() || launch.rankVariables.empty() || (atStart && atStart->isUsers()))
        return std::nullopt;
    Correction correction =
        report.assigning(first.place, variable, fmt::format("${{of_rank[${}]}}", launch.rankVariables.front()));
    if (correction)
        correction->text.insert(correction->text.find_first_not_of(" \t"), "of_rank=(" + join(entries, " ") + "); ");
    return correction;
}

Correction withCpus(const Report& report, const Word& from, const Layout& better) {
    const auto each = [&](auto form) {
        return mapped(better.ranks, [&](const Placement& rank) { return std::invoke(form, rank.cpus); });
    };
    if (from.table)
        return withTable(report, from, each(&CpuSet::list));
    if (hasText(from.text, "_cpu:") || hasText(from.text, "_ldom:"))
        return report.replacing(from.place, "=" + from.text, "=mask_cpu:" + join(each(&CpuSet::mask), ","));
    return from.text.starts_with("list:")
               ? report.replacing(from.place, from.text, "list:" + join(each(&CpuSet::list), ":"))
               : std::nullopt;
}

/// The same sets of CPUs, each with the GPU that is nearest to it.
Layout reordered(const Layout& found, const Layout& matched) {
    Layout better = found;
    std::vector<Placement> free(matched.ranks.begin(), matched.ranks.end());
    for (Placement& rank : better.ranks) {
        if (const auto partner = std::ranges::find(free, rank.gpus, &Placement::gpus); partner != free.end()) {
            rank.cpus = partner->cpus;
            free.erase(partner);
        }
    }
    return better;
}

} // namespace

std::optional<Finding::Correction> correctionFor(const Scene& scene, const Launch& launch,
                                                 const RecoveredLayout& recovered, const std::string& code) {
    const Node& node = scene.node;
    const Layout& found = recovered.layout;
    const GpuChoice& gpu = recovered.gpus.front();
    const Word& cpusFrom = recovered.threads.front().from;
    if (const auto better = code == "far-nic" || code == "rank-on-down-port"
                                ? replanned(node, found, {RankPart::Cpus, RankPart::Gpus})
                                : std::nullopt;
        better && !better->ranks.front().ports.empty()) {
        const NicChoice& nic = recovered.nics.front();
        return withVariable(scene.report, launch, nic.variable, nic.from,
                            mapped(better->ranks, [&](const Placement& rank) {
                                return (nic.variable == "UCX_NET_DEVICES" ? nameWithPort : cardName)(
                                    node, (rank.ports.empty() ? better->ranks.front() : rank).ports.front());
                            }));
    }
    if (const auto better =
            code == "far-gpu" || code == "idle-gpus" ? replanned(node, found, {RankPart::Cpus}) : std::nullopt) {
        const bool bindsMemory = !launch.ranks.front().binding.memory.empty();
        const Correction byCpus = code == "far-gpu" && !cpusFrom.table && !gpu.from.table && !bindsMemory
                                      ? withCpus(scene.report, cpusFrom, reordered(found, *better))
                                      : std::nullopt;
        return byCpus ? byCpus
                      : withVariable(scene.report, launch, gpu.variable, gpu.from,
                                     mapped(better->ranks, [&](const Placement& rank) {
                                         return join(visibleDevices(node, rank), ",");
                                     }));
    }
    if (const auto better = isAmong(code, "shared-cores across-sockets reserved-cores rank-unbound")
                                ? replanned(node, found, {RankPart::Gpus})
                                : std::nullopt)
        return withCpus(scene.report, cpusFrom, *better);
    return std::nullopt;
}

} // namespace clustertune
