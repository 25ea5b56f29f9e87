#include "base/limits.h"
#include "project/setting_kinds.h"

namespace clustertune::settings {
namespace {

Setting mapSetting(RankPart part, std::string_view flag, std::string_view help) {
    return {
        flag,
        Section::Affinity,
        Kind::Text,
        "MAP",
        help,
        [part](const Project& project) {
            return project.layout.maps.contains(part) ? Values{join(project.layout.maps.at(part), ":")} : Values();
        },
        [part](Project& project, const Values& values) {
            project.layout.maps.erase(part);
            if (values.empty())
                return;
            const std::string map = storable(values).back();
            const auto entries = split(map, ':');
            if (entries.size() > limits::hardwareThreads)
                throw notAValue(
                    values.back(),
                    msg("a map for no more ranks than the limit of {limit}").with("limit", limits::hardwareThreads));
            project.layout.maps[part] = {entries.begin(), entries.end()};
        }};
}

} // namespace

std::vector<Setting> layoutSettings() {
    constexpr Section affinity = Section::Affinity;
    constexpr int most = limits::hardwareThreads;
    const auto in = [](auto member) { return field(&Project::layout, member); };
    return {
        countSetting({affinity, "ranks-per-node", "R", "By default one for each GPU, or else for each NUMA node"},
                     in(&LayoutOptions::ranksPerNode), 1, most),
        choiceSetting({affinity, "policy", "POLICY",
                       "spread: also use cores near no GPU (default); nearest: only each GPU's own"},
                      in(&LayoutOptions::policy), policyNames),
        cpuListSetting({affinity, "reserve-cpus", "LIST", "CPUs whose cores no rank gets, such as 0,8,16-17"},
                       in(&LayoutOptions::reservedCpus)),
        countSetting({affinity, "comm-cores", "K", "Cores of each node to set aside for MLSL's or oneCCL's workers"},
                     in(&LayoutOptions::commCores), 0, most),
        cpuListSetting({affinity, "comm-cpus", "LIST", "Those cores by name"}, in(&LayoutOptions::commCpus)),
        switchSetting({affinity, "smt", "", "Give ranks every hardware thread of their cores"},
                      in(&LayoutOptions::smt)),
        countSetting({affinity, "cores-per-rank", "C", "By default as many as all ranks can have"},
                     in(&LayoutOptions::coresPerRank), 1, most),
        choiceSetting(
            {affinity, "core-kind", "KIND", "On a hybrid processor: all (default), performance or efficiency"},
            in(&LayoutOptions::coreKind), coreKindNames),
        cpuListSetting({affinity, "gpus", "LIST", "Use only the GPUs with these numbers"}, in(&LayoutOptions::gpus)),
        countSetting({affinity, "gpus-per-rank", "G", "By default as many as all ranks can have"},
                     in(&LayoutOptions::gpusPerRank), 1, limits::gpus),
        choiceSetting({affinity, "tile-order", "ORDER", "A rank for each tile or partition: compact or first-tiles"},
                      in(&LayoutOptions::tileOrder), tileOrderNames),
        choiceSetting({affinity, "rank-order", "ORDER", "Number the ranks by gpu (default) or by cpu"},
                      in(&LayoutOptions::order), rankOrderNames),
        choiceSetting({affinity, "mem-policy", "POLICY", "bind (default), hbm to prefer HBM or MCDRAM, or none"},
                      in(&LayoutOptions::memory), memoryPolicyNames),
        mapSetting(RankPart::Cpus, "cpu-map", "Each rank's CPUs by hand, such as 0-7:8-15"),
        mapSetting(RankPart::Memory, "mem-map", "Each rank's NUMA nodes, such as 0:1"),
        mapSetting(RankPart::Gpus, "gpu-map", "Each rank's GPUs or tiles, such as 1:0 or 0.0:0.1"),
        mapSetting(RankPart::Nics, "nic-map", "Each rank's NICs, such as mlx5_0:mlx5_1"),
        switchSetting({affinity, "shared", "", "Ask Slurm for only part of a node, and bind within what it grants"},
                      in(&LayoutOptions::partOfNode)),
        textSetting({affinity, "preset", "NAME", "cpu-training or intel-tiles: a layout, a launcher and variables"},
                    field(&Project::preset)),
        {"site", affinity, Kind::File, "FILE", "The site's profile, in place of your default one",
         [](const Project& project) { return project.site ? Values{project.site->file} : Values(); },
         [](Project& project, const Values& values) {
             project.site = values.empty() ? std::nullopt : std::optional(SiteProfile::read(values.back()));
         }}};
}

} // namespace clustertune::settings
