#include "project/settings.h"

#include "base/limits.h"
#include "base/quoting.h"

namespace clustertune {
namespace {

using Values = Setting::Values;
using Section = Setting::Section;
using Kind = Setting::Kind;

Values unless(bool isDefault, std::string text) {
    return isDefault ? Values() : Values{std::move(text)};
}

/// Nothing for no value. Throws if `parse` cannot make sense of it.
template <typename Parse>
auto parsed(const Values& values, Parse parse, Message expected) -> decltype(parse("")) {
    if (values.empty())
        return std::nullopt;
    auto value = parse(values.back());
    if (!value)
        throw InputError(msg("\"{value}\" is not {expected}.")
                             .with("value", excerpt(values.back()))
                             .with("expected", std::move(expected)));
    return value;
}

template <typename Enum, size_t Count>
std::optional<Enum> named(const Values& values, const Names<Enum, Count>& names, Message what) {
    return parsed(
        values, [&](std::string_view word) { return names.find(word); }, std::move(what).with("known", names.all()));
}

Values sizeText(std::optional<Bytes> bytes) {
    return unless(!bytes, memoryArgument(bytes.value_or(0)));
}

std::optional<Bytes> sizeFrom(const Values& values) {
    return parsed(values, parseMemory, msg("a memory size with its unit, such as 40G or 1.5T"));
}

int nodeCountFrom(const Values& values) {
    const auto withinLimit = [](std::string_view text) {
        const auto count = parseInteger(text);
        return count && *count >= 1 && *count <= limits::nodes ? std::optional(static_cast<int>(*count)) : std::nullopt;
    };
    return parsed(values, withinLimit, msg("a node count from 1 to the limit of {limit}").with("limit", limits::nodes))
        .value_or(1);
}

/// A project file is TOML, which holds only UTF-8, and no program gets an argument with a zero byte.
Values storable(const Values& values) {
    for (const std::string& value : values)
        if (!isUtf8(value) || contains(value, '\0'))
            throw InputError(msg("\"{value}\" is not text in UTF-8.").with("value", excerpt(value)));
    return values;
}

constexpr std::array settings{
    Setting{"nodes", Section::Job, Kind::Number, "N", "How many such nodes the job has (1)",
            [](const Project& project) { return Values{std::to_string(project.nodes)}; },
            [](Project& project, const Values& values) { project.nodes = nodeCountFrom(values); }},
    Setting{"with", Section::Node, Kind::Text, "FILE", "A second view of the same node, such as nvidia-smi's",
            [](const Project& project) { return project.secondView ? Values{project.secondView->argument} : Values(); },
            [](Project& project, const Values& values) {
                if (values.size() > 1)
                    throw InputError(
                        msg("Only one further view can be merged at a time; \"show -o FILE.toml\" saves the result."));
                project.secondView = values.empty() ? std::nullopt : std::optional(openNodeFile(values.back()));
            }},
    Setting{"gpu-model", Section::Node, Kind::Text, "MODEL", "The GPUs' model, such as a100-80gb or h100",
            [](const Project& project) {
                return unless(project.supplements.gpuModel.empty(), project.supplements.gpuModel);
            },
            [](Project& project, const Values& values) {
                project.supplements.gpuModel = values.empty() ? "" : storable(values).back();
            }},
    Setting{"gpu-memory", Section::Node, Kind::Text, "SIZE", "The memory of each GPU, such as 40G",
            [](const Project& project) { return sizeText(project.supplements.gpuMemory); },
            [](Project& project, const Values& values) { project.supplements.gpuMemory = sizeFrom(values); }},
    Setting{"memory", Section::Node, Kind::Text, "SIZE", "The memory of the whole node, such as 512G",
            [](const Project& project) { return sizeText(project.supplements.memory); },
            [](Project& project, const Values& values) { project.supplements.memory = sizeFrom(values); }},
    Setting{"nic-speed", Section::Node, Kind::Text, "SPEED",
            "The speed of each fabric port in Gbit/s, such as 200G or NDR",
            [](const Project& project) {
                return unless(!project.supplements.nicMegabits,
                              portSpeedArgument(project.supplements.nicMegabits.value_or(0)));
            },
            [](Project& project, const Values& values) {
                project.supplements.nicMegabits =
                    parsed(values, parsePortSpeed, msg("a port speed in Gbit/s, such as 200G or NDR"));
            }},
    Setting{"assume-up", Section::Node, Kind::Switch, "", "Take fabric ports that the file shows as down to be up",
            [](const Project& project) { return unless(!project.supplements.assumeUp, "true"); },
            [](Project& project, const Values& values) { project.supplements.assumeUp = !values.empty(); }},
    Setting{"edit", Section::Node, Kind::List, "SPEC",
            R"(A what-if, such as "remove gpu3" or "set mlx5_0 width=8"; may be repeated)",
            [](const Project& project) { return project.edits; },
            [](Project& project, const Values& values) { project.edits = storable(values); }},
    Setting{"library", Section::Collectives, Kind::Text, "NAME",
            "nccl, rccl, or its simulator topo_expl (by default it follows from the GPUs)",
            [](const Project& project) {
                return unless(!project.collectives.library,
                              libraryNames.of(project.collectives.library.value_or(Library::Nccl)));
            },
            [](Project& project, const Values& values) {
                project.collectives.library = named(values, libraryNames, msg("a library that is modelled ({known})"));
            }},
    Setting{
        "library-version", Section::Collectives, Kind::Text, "VERSION", "Yours; a finding says if another is modelled",
        [](const Project& project) { return unless(project.collectives.version.empty(), project.collectives.version); },
        [](Project& project, const Values& values) {
            project.collectives.version = values.empty() ? "" : storable(values).back();
        }},
    Setting{"best", Section::Collectives, Kind::Switch, "",
            "Also pack the best rings that the links allow, with a bound",
            [](const Project& project) { return unless(!project.bestRings, "true"); },
            [](Project& project, const Values& values) { project.bestRings = !values.empty(); }},
    Setting{"env", Section::Collectives, Kind::List, "NAME=VALUE",
            "A variable for the library and the job, such as NCCL_ALGO=Ring; may be repeated",
            [](const Project& project) {
                return mapped(project.collectives.settings,
                              [](const auto& entry) { return entry.first + "=" + entry.second; });
            },
            [](Project& project, const Values& values) {
                project.collectives.settings.clear();
                for (const std::string& assignment : storable(values))
                    addSetting(project.collectives.settings, assignment);
            }},
    Setting{"policy", Section::Affinity, Kind::Text, "POLICY",
            "spread: also use cores near no GPU (default); nearest: only each GPU's own",
            [](const Project& project) {
                return unless(project.layout.policy == Policy::Spread, policyNames.of(project.layout.policy));
            },
            [](Project& project, const Values& values) {
                project.layout.policy = named(values, policyNames, msg("a policy ({known})")).value_or(Policy::Spread);
            }},
    Setting{"reserve-cpus", Section::Affinity, Kind::Text, "LIST", "CPUs whose cores no rank gets, such as 0,8,16-17",
            [](const Project& project) {
                return unless(project.layout.reservedCpus.empty(), project.layout.reservedCpus.list());
            },
            [](Project& project, const Values& values) {
                project.layout.reservedCpus =
                    parsed(values, CpuSet::fromList, msg("a list of CPUs such as 0,8,16-17")).value_or(CpuSet());
            }},
    Setting{"smt", Section::Affinity, Kind::Switch, "", "Give ranks every hardware thread of their cores",
            [](const Project& project) { return unless(!project.layout.smt, "true"); },
            [](Project& project, const Values& values) { project.layout.smt = !values.empty(); }},
    Setting{"all-gpus-visible", Section::Job, Kind::Switch, "",
            "Leave all GPUs visible, for programs that choose by local rank",
            [](const Project& project) { return unless(!project.job.allGpusVisible, "true"); },
            [](Project& project, const Values& values) { project.job.allGpusVisible = !values.empty(); }},
    Setting{"command", Section::Job, Kind::List, "", "", [](const Project& project) { return project.job.command; },
            [](Project& project, const Values& values) {
                if (!values.empty() && values.front().empty())
                    throw InputError(msg("The name of the program is empty."));
                project.job.command = storable(values);
            }},
};

} // namespace

std::span<const Setting> allSettings() {
    return settings;
}

const Setting& setting(std::string_view flag) {
    return settings.at(std::ranges::find(settings, flag, &Setting::flag) - settings.begin());
}

std::string settingText(const Project& project, std::string_view flag) {
    const Values values = setting(flag).read(project);
    return setting(flag).kind == Kind::List ? shellWords(values) : join(values, "");
}

void applySettingText(Project& project, std::string_view flag, std::string_view text) {
    const Setting& chosen = setting(flag);
    chosen.write(project, chosen.kind == Kind::List ? splitShellWords(text)
                                                    : unless(trimmed(text).empty(), std::string(trimmed(text))));
}

} // namespace clustertune
