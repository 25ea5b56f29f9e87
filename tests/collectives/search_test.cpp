#include "collectives/nccl/graphs.h"
#include "support/random_node.h"
#include "support/samples.h"
#include "support/test.h"
#include "topology/locality.h"

using namespace clustertune;
using namespace clustertune::tests;
using namespace clustertune::search;

namespace {

/// A random node, ready to be searched.
struct Case {
    explicit Case(unsigned seed)
        : dice(seed),
          description(randomNode(dice, 1, 6)),
          node(nodeFrom(description)),
          graph(nccl::linkGraphOf(node, collectivePorts(node), catalogue().nccl())),
          router(graph, settings),
          routes(router.routesAmong(graph.gpus)),
          domain(router, routes, dice.oneIn(2), settings, catalogue().nccl()) {}

    Dice dice;
    std::string description;
    Node node;
    nccl::Settings settings{.netInsideNode = false, .collNet = true};
    LinkGraph graph;
    nccl::Router router;
    DomainRoutes routes;
    nccl::DomainSearch domain;
};

/// Adds up a ring graph's loads afresh, apart from the packer.
bool ringsFit(const Problem& problem, const ChannelGraph& rings) {
    std::vector<double> loads(problem.capacities.size());
    const auto send = [&](const Hop& hop, double megabytes) {
        for (const Charge charge : hop.charges)
            loads[charge.link] += megabytes * std::array{1.0, 1.2, 0.125}[static_cast<size_t>(charge.share)];
    };
    for (const Channel& channel : rings.channels) {
        for (size_t position = 1; position < channel.gpus.size(); ++position)
            send(problem.gpuToGpu.at(channel.gpus[position - 1], channel.gpus[position]), rings.shape.intra);
        if (problem.multiNode) {
            send(problem.netToGpu.at(channel.netIn.value(), channel.gpus.front()), rings.shape.inter);
            send(problem.gpuToNet.at(channel.gpus.back(), channel.netOut.value()), rings.shape.inter);
        } else {
            send(problem.gpuToGpu.at(channel.gpus.back(), channel.gpus.front()), rings.shape.intra);
        }
    }
    constexpr double rounding = 16;
    return std::ranges::equal(loads, problem.capacities,
                              [](double load, Megabytes capacity) { return load <= capacity + rounding; });
}

unsigned caseCount() {
    return std::max(40, qEnvironmentVariableIntValue("CLUSTERTUNE_RANDOM_NODES"));
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void ringsHoldEveryGpuOnceAndFitEveryLink() {
        for (unsigned seed = 0; seed < caseCount(); ++seed) {
            const Case one(seed);
            const Problem& problem = one.domain.problem();
            const ChannelGraph rings = one.domain.searchAll({}).at(GraphKind::Ring);
            for (const Channel& channel : rings.channels)
                QVERIFY2(std::ranges::is_permutation(channel.gpus, std::views::iota(0, problem.gpuCount())),
                         one.description.c_str());
            QVERIFY2(ringsFit(problem, rings), one.description.c_str());
        }
    }

    void boundsChangeNoResult() {
        for (unsigned seed = 0; seed < caseCount(); ++seed) {
            const Case one(seed);
            const nccl::Graphs graphs = one.domain.searchAll({});
            for (const auto& [kind, fast] : graphs) {
                SearchRules rules = one.domain.rulesFor(kind, graphs.at(GraphKind::Ring).count());
                rules.useBounds = false;
                const ChannelGraph plain = searchGraph(one.domain.problem(), rules, {});
                const bool same = fast.stopReason == StopReason::NoSolution
                                      ? plain.channels.empty()
                                      : plain.shape == fast.shape && plain.channels == fast.channels;
                QVERIFY2(same, (graphKindNames.of(kind) + " of\n" + one.description).c_str());
            }
        }
    }

    void aStopRequestEndsTheSearch() {
        const std::stop_source source;
        source.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, Case(0).domain.searchAll(source.get_token()));
    }
};

REGISTER_TEST(SearchTest)
#include "search_test.moc"
