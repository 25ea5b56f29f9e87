#include "collectives/search/problem.h"

namespace clustertune::search {

Load::Load(double megabytes) {
    const auto rounded = [](double amount) { return static_cast<Megabytes>(std::lround(amount)); };
    m_amounts = {rounded(megabytes), rounded(megabytes * 6 / 5), rounded(megabytes / 8)};
}

bool beats(const Attempt& attempt, const Score& score, const ChannelGraph& best) {
    const auto [channels, hops, directPairs] = score;
    if (channels < attempt.fewestChannels)
        return false;
    const GraphShape& shape = attempt.shape;
    if (shape.pattern == Pattern::Nvls)
        return channels > best.count() || channels * shape.inter > best.count() * best.shape.inter;
    const Megabytes total = channels * shape.intra;
    const Megabytes bestTotal = best.count() * best.shape.intra;
    if (total != bestTotal)
        return total > bestTotal;
    return (shape.pattern == best.shape.pattern && shape.crossNic == best.shape.crossNic && hops < best.hops) ||
           (channels == best.count() && directPairs > best.directPairs);
}

} // namespace clustertune::search
