#include "collectives/latency.h"

#include <bit>

namespace clustertune {

double StepLatencies::ringSteps() const {
    if (isRooted())
        return ranks;
    return (collective == Collective::AllReduce ? 2.0 : 1.0) * (ranks - 1);
}

double StepLatencies::betweenNodesUs() const {
    return network(ranks == nodes ? Algorithm::Tree : method.algorithm) +
           portUs * (method.protocol == Protocol::Simple ? 2 : 1);
}

int StepLatencies::treeLevels() const {
    return std::bit_width(static_cast<unsigned>(nodes)) - 1;
}

double StepLatencies::ringUs() const {
    const bool simple = method.protocol == Protocol::Simple;
    if (isRooted()) {
        const Algorithm column = !sameChannels && simple ? Algorithm::Tree : Algorithm::Ring;
        return (sameChannels ? 1 : ranks) * (nodes == 1 ? inside(column) : network(column));
    }
    if (nodes == 1)
        return ringSteps() * inside(Algorithm::Ring);
    const double networkSteps = (collective == Collective::AllReduce ? 2.0 : 1.0) * (nodes - 1);
    return (ringSteps() - networkSteps) * std::max(inside(Algorithm::Ring), overheadUs * (simple ? 3 : 1)) +
           networkSteps * betweenNodesUs();
}

double StepLatencies::treeUs() const {
    const int chain = ranks / nodes - 1;
    return 2 * (chain * inside(Algorithm::Tree) + treeLevels() * betweenNodesUs());
}

} // namespace clustertune
