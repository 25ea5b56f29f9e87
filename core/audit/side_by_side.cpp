#include "audit/side_by_side.h"

#include "audit/recovered_layout.h"

namespace clustertune {
namespace {

bool runTogether(const TracedLaunch& a, const TracedLaunch& b) {
    return a.background && b.background && a.background->waitsBefore == b.background->waitsBefore &&
           a.background->number != b.background->number;
}

std::vector<CoreIndex> coresInBoth(const Node& node, const Layout& a, const Layout& b) {
    const auto cpusOf = [&](const Layout& layout) {
        CpuSet cpus;
        for (const Placement& rank : layout.ranks)
            for (const CoreIndex core : rank.cores)
                cpus |= node.cores[core].threads;
        return cpus;
    };
    return coresOf(node, cpusOf(a) & cpusOf(b));
}

} // namespace

std::vector<Layout> recoverLayouts(const Scene& scene, const std::vector<TracedLaunch>& launches) {
    std::vector<Layout> layouts;
    for (const TracedLaunch& one : launches) {
        const auto isCompany = [&](const TracedLaunch& other) { return runTogether(one, other); };
        const Layout layout = recoverLayout(scene, one, std::ranges::any_of(launches, isCompany)).layout;
        for (size_t earlier = 0; earlier < layouts.size(); ++earlier) {
            const TracedLaunch& other = launches[earlier];
            if (!isCompany(other) || !one.launch.startsOnFirstNode || !other.launch.startsOnFirstNode)
                continue;
            if (const auto shared = coresInBoth(scene.node, layout, layouts[earlier]); !shared.empty())
                scene.report.add({"shared-cores", Severity::Warning,
                                  msg("The launch on line {line} runs at the same time, and also on the cores {list}.")
                                      .with("line", other.launch.place.line)
                                      .with("list", firstThreadsOf(scene.node, shared).list()),
                                  msg("Give each launch cores or hosts of its own."), idsOf(shared)},
                                 one.launch.place);
        }
        layouts.push_back(layout);
    }
    return layouts;
}

} // namespace clustertune
