#include "collectives/domain_routes.h"

#include <set>

namespace clustertune {

DomainRoutes::DomainRoutes(const LinkGraph& graph, const BaseRoutes& base, std::vector<GraphGpu> members)
    : gpus(std::move(members)),
      gpuToGpu(static_cast<int>(gpus.size()), static_cast<int>(gpus.size())),
      gpuToNet(gpuToGpu.rows(), static_cast<int>(graph.nets.size())),
      netToGpu(gpuToNet.columns(), gpuToNet.rows()) {
    for (int gpu = 0; gpu < gpuCount(); ++gpu) {
        for (int other = 0; other < gpuCount(); ++other)
            gpuToGpu.at(gpu, other) = base.between(gpus[gpu].vertex, gpus[other].vertex);
        for (int net = 0; net < netCount(); ++net) {
            gpuToNet.at(gpu, net) = base.between(gpus[gpu].vertex, graph.nets[net].vertex);
            netToGpu.at(net, gpu) = base.between(graph.nets[net].vertex, gpus[gpu].vertex);
        }
    }
}

std::vector<int> DomainRoutes::closestNets(int gpu) const {
    return closestOf(netCount(), [&](int net) -> const Route& { return gpuToNet.at(gpu, net); });
}

std::vector<int> DomainRoutes::closestGpus(int net) const {
    return closestOf(gpuCount(), [&](int gpu) -> const Route& { return netToGpu.at(net, gpu); });
}

int DomainRoutes::linkIslands() const {
    std::vector<int> island = toVector(std::views::iota(0, gpuCount()));
    for (int gpu = 0; gpu < gpuCount(); ++gpu)
        for (int later = gpu + 1; later < gpuCount(); ++later)
            if (gpuToGpu.at(gpu, later).type == RouteType::Nvl)
                island[later] = island[gpu];
    const std::set labels(island.begin(), island.end());
    const auto isAlone = [&](int label) { return std::ranges::count(island, label) == 1; };
    return std::ranges::any_of(labels, isAlone) ? 0 : static_cast<int>(labels.size());
}

std::vector<int> closestOf(int count, const std::function<const Route&(int)>& routeTo) {
    std::vector<int> closest;
    std::pair least(0.0, RouteType::Dis);
    for (int position = 0; position < count; ++position) {
        const Route& route = routeTo(position);
        const std::pair distance(-route.gbs, route.type);
        if (distance < least) {
            least = distance;
            closest.clear();
        }
        if (distance == least)
            closest.push_back(position);
    }
    return closest;
}

} // namespace clustertune
