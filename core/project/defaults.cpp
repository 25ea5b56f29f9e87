#include "project/defaults.h"
#include "base/host_list.h"

namespace clustertune {
namespace {

const Preset* presetOf(const Project& project, const Catalogue& catalogue) {
    const auto& presets = catalogue.launch().presets;
    if (project.preset.empty())
        return nullptr;
    if (!presets.contains(lowerCase(project.preset)))
        throw InputError(msg("There is no preset \"{name}\"; the presets are {known}.")
                             .with("name", excerpt(project.preset))
                             .with("known", join(toVector(presets | std::views::keys), ", ")));
    return &presets.at(lowerCase(project.preset));
}

void applyPreset(LayoutOptions& options, const Preset& preset, const Node& node) {
    if (!options.ranksPerNode && options.maps.empty())
        options.ranksPerNode = preset.ranksPerNode;
    if (preset.byTile && !options.tileOrder)
        options.tileOrder = TileOrder::Compact;
    const auto isHbm = [](const NumaNode& numa) { return !numa.primary && numa.kind == MemoryKind::HighBandwidth; };
    if (preset.preferHbm && !options.memory && std::ranges::any_of(node.numaNodes, isHbm))
        options.memory = MemoryPolicy::Hbm;
    if (preset.fewestCommCores > 0 && !options.commCores && options.commCpus.empty() && !options.partOfNode) {
        const int ranks = options.maps.empty() ? options.ranksPerNode.value_or(1)
                                               : static_cast<int>(options.maps.begin()->second.size());
        const int count = (std::max(preset.fewestCommCores, node.packages.count()) + ranks - 1) / ranks * ranks;
        options.commCores = count + ranks <= node.cores.count() ? count : 0;
    }
}

} // namespace

const SiteProfile& siteOf(const Project& project, const Catalogue& catalogue) {
    return project.site ? *project.site : catalogue.site();
}

LayoutOptions layoutOptionsOf(const Project& project, const Node& node, const Catalogue& catalogue) {
    LayoutOptions options = project.layout;
    const SiteProfile& site = siteOf(project, catalogue);
    withPlace({site.file}, [&] { node.requireReservable(site.reservedCpus); });
    options.reservedCpus |= site.reservedCpus;
    if (const Preset* preset = presetOf(project, catalogue))
        applyPreset(options, *preset, node);
    return options;
}

CollectiveOptions collectiveOptionsOf(const Project& project, const Node& node, const Catalogue& catalogue) {
    CollectiveOptions options = project.collectives;
    const bool amd = options.library ? options.library != Library::Nccl
                                     : std::ranges::count(node.gpus, GpuMaker::Amd, &Gpu::maker) > 0;
    if (options.version.empty())
        options.version = siteOf(project, catalogue).versionOf(amd ? "rccl" : "nccl");
    return options;
}

std::vector<std::string> learningHostsOf(const Project& project) {
    return project.job.hosts.empty() ? std::vector<std::string>()
                                     : sampleOf(expandHostList(project.job.hosts), project.learning.sample);
}

LearningPlan learningPlanOf(const Project& project, const Node& node, const Catalogue& catalogue) {
    return planLearning(node, project.learning, project.job, siteOf(project, catalogue), catalogue);
}

Job jobOf(const Project& project, const Node& node, const Layout& layout, const Catalogue& catalogue) {
    return {node,
            layout,
            siteOf(project, catalogue),
            project.nodes,
            project.job,
            project.collectives.settings,
            presetOf(project, catalogue)};
}

} // namespace clustertune
