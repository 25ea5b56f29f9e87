#include "collectives/channel_links.h"

namespace clustertune {
namespace {

void addHeadsLegs(std::vector<Leg>& legs, const search::Problem& problem, int head, Pattern pattern) {
    for (int gpu = 0; gpu < problem.gpuCount(); ++gpu) {
        if (pattern == Pattern::Nvls) {
            for (const auto* hops : {&problem.gpuToSwitch, &problem.switchToGpu})
                legs.push_back({&(*hops)[gpu], gpu == head ? 2.0 : 1.0});
        } else if (gpu != head) {
            for (const search::Hop* hop : {&problem.gpuToGpu.at(head, gpu), &problem.gpuToGpu.at(gpu, head)})
                legs.push_back({hop, 1.0 / (problem.gpuCount() - 1)});
        }
    }
}

template <typename Gpu, typename Net>
Channel renumbered(Channel channel, const Gpu& gpuNumber, const Net& netNumber) {
    channel.gpus = mapped(channel.gpus, gpuNumber);
    for (std::optional<int>* net : {&channel.netIn, &channel.netOut})
        if (*net)
            *net = netNumber(**net);
    return channel;
}

} // namespace

Channel ChannelLinks::named(Channel channel) const {
    return renumbered(
        std::move(channel), [&](int gpu) { return gpus[gpu].localRank; },
        [&](int net) { return graph.nets[net].port.number; });
}

Channel ChannelLinks::positioned(Channel channel) const {
    const auto numberOf = [](const GraphNet& net) { return net.port.number; };
    return renumbered(
        std::move(channel),
        [&](int rank) { return static_cast<int>(std::ranges::find(gpus, rank, &GraphGpu::localRank) - gpus.begin()); },
        [&](int number) {
            return static_cast<int>(std::ranges::find(graph.nets, number, numberOf) - graph.nets.begin());
        });
}

ChannelGraph ChannelLinks::named(ChannelGraph graphInPositions) const {
    for (Channel& channel : graphInPositions.channels)
        channel = named(channel);
    return graphInPositions;
}

std::vector<Leg> legsOf(const search::Problem& problem, const Channel& channel, Pattern pattern) {
    const std::vector<int>& gpus = channel.gpus;
    std::vector<Leg> legs;
    if (pattern == Pattern::Nvls || pattern == Pattern::CollNetDirect)
        addHeadsLegs(legs, problem, gpus.front(), pattern);
    else
        for (size_t place = 1; place < gpus.size(); ++place)
            legs.push_back({&problem.gpuToGpu.at(gpus[place - 1], gpus[place])});
    if (!channel.netIn || !channel.netOut) {
        if (pattern == Pattern::Ring)
            legs.push_back({&problem.gpuToGpu.at(gpus.back(), gpus.front())});
        return legs;
    }
    legs.push_back({&problem.netToGpu.at(*channel.netIn, gpus.front()), 1, true});
    std::vector leaving{pattern == Pattern::Ring ? gpus.back() : gpus.front()};
    if (pattern == Pattern::BalancedTree && gpus.size() > 1)
        leaving.push_back(gpus[1]);
    for (const int gpu : leaving)
        legs.push_back({&problem.gpuToNet.at(gpu, *channel.netOut), 1.0 / static_cast<double>(leaving.size()), true});
    return legs;
}

std::vector<LinkLoad> loadsOf(const ChannelLinks& links, const ChannelGraph& channels) {
    const LinkGraph& graph = links.graph;
    std::vector<LinkLoad> loads = mapped(graph.links, [&](const Link& link) {
        return LinkLoad{
            graph.vertices[link.from].object,          graph.vertices[link.to].object, link.kind, 0, link.gbs,
            graph.kindOf(link.from) == VertexKind::Net};
    });
    for (const Channel& channel : channels.channels)
        for (const Leg& leg : legsOf(links.problem, links.positioned(channel), channels.shape.pattern))
            for (const search::Charge charge : leg.hop->charges)
                loads[charge.link].gbs += leg.share * factorOf(charge.share) *
                                          toGbs(leg.network ? channels.shape.inter : channels.shape.intra);
    std::erase_if(loads, [](const LinkLoad& load) { return load.gbs == 0 || load.capacityGbs == unlimitedGbs; });
    std::ranges::stable_sort(loads, std::greater(),
                             [](const LinkLoad& load) { return std::round(1000 * load.fullness()); });
    return loads;
}

} // namespace clustertune
