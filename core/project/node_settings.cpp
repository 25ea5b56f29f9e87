#include "base/limits.h"
#include "project/setting_kinds.h"

namespace clustertune::settings {
namespace {

Setting nodeCount() {
    return {"nodes",
            Section::Job,
            Kind::Number,
            "N",
            "How many such nodes the job has (1)",
            [](const Project& project) { return Values{std::to_string(project.nodes)}; },
            [](Project& project, const Values& values) {
                const auto count = values.empty() ? 1 : countWithin(values.back(), 1, limits::nodes);
                if (!count)
                    throw notAValue(values.back(),
                                    msg("a node count from 1 to the limit of {limit}").with("limit", limits::nodes));
                project.nodes = *count;
            }};
}

Setting secondView() {
    return {"with",
            Section::Node,
            Kind::Text,
            "FILE",
            "A second view of the same node, such as nvidia-smi's",
            [](const Project& project) { return project.secondView ? Values{project.secondView->argument} : Values(); },
            [](Project& project, const Values& values) {
                if (values.size() > 1)
                    throw InputError(
                        msg("Only one further view can be merged at a time; \"show -o FILE.toml\" saves the result."));
                project.secondView = values.empty() ? std::nullopt : std::optional(openNodeFile(values.back()));
            }};
}

Setting variables() {
    return {"env",
            Section::Collectives,
            Kind::List,
            "NAME=VALUE",
            "A variable for the library and the job, such as NCCL_ALGO=Ring; may be repeated",
            [](const Project& project) {
                return mapped(project.collectives.settings,
                              [](const auto& entry) { return entry.first + "=" + entry.second; });
            },
            [](Project& project, const Values& values) {
                project.collectives.settings.clear();
                for (const std::string& assignment : storable(values))
                    addSetting(project.collectives.settings, assignment);
            }};
}

} // namespace

std::vector<Setting> nodeSettings() {
    constexpr Section node = Section::Node;
    const auto in = [](auto member) { return field(&Project::supplements, member); };
    const Message size = msg("a memory size with its unit, such as 40G or 1.5T");
    return {nodeCount(),
            secondView(),
            textSetting({node, "gpu-model", "MODEL", "The GPUs' model, such as a100-80gb or h100"},
                        in(&Supplements::gpuModel)),
            parsedSetting({node, "gpu-memory", "SIZE", "The memory of each GPU, such as 40G"},
                          in(&Supplements::gpuMemory), parseMemory, memoryArgument, size),
            parsedSetting({node, "memory", "SIZE", "The memory of the whole node, such as 512G"},
                          in(&Supplements::memory), parseMemory, memoryArgument, size),
            parsedSetting({node, "nic-speed", "SPEED", "The speed of each fabric port in Gbit/s, such as 200G or NDR"},
                          in(&Supplements::nicMegabits), parsePortSpeed, portSpeedArgument,
                          msg("a port speed in Gbit/s, such as 200G or NDR")),
            switchSetting({node, "assume-up", "", "Take fabric ports that the file shows as down to be up"},
                          in(&Supplements::assumeUp)),
            listSetting(
                {node, "edit", "SPEC", R"(A what-if, such as "remove gpu3" or "set mlx5_0 width=8"; may be repeated)"},
                field(&Project::edits))};
}

std::vector<Setting> fleetSettings() {
    return {listSetting({Section::Fleet, "compare", "NODE", ""}, field(&Project::fleet), Kind::Files),
            textSetting({Section::Fleet, "gather", "LIST", ""}, field(&Project::fleetHosts))};
}

std::vector<Setting> collectiveSettings() {
    constexpr Section collectives = Section::Collectives;
    const auto in = [](auto member) { return field(&Project::collectives, member); };
    return {choiceSetting({collectives, "library", "NAME",
                           "nccl, rccl, or its simulator topo_expl (by default it follows from the GPUs)"},
                          in(&CollectiveOptions::library), libraryNames),
            textSetting({collectives, "library-version", "VERSION", "Yours; a finding says if another is modelled"},
                        in(&CollectiveOptions::version)),
            switchSetting({collectives, "best", "", "Also pack the best rings that the links allow, with a bound"},
                          field(&Project::bestRings)),
            switchSetting({collectives, "forecast", "", "Also give our own expected times, with their range"},
                          field(&Project::forecast)),
            listSetting({collectives, "logs", "LOG", ""}, field(&Project::logs), Kind::Files),
            variables(),
            listSetting(
                {collectives, "calibration", "FILE", R"(What "calibrate" or "hpl results" fitted; may be repeated)"},
                field(&Project::calibrations), Kind::Files)};
}

} // namespace clustertune::settings
