#include "collectives/nccl/choice.h"

#include "collectives/entries.h"

#include <bit>

namespace clustertune::nccl {
namespace {

/// Trees fall short of their bandwidth at middle sizes.
double bandwidthShare(const CostEntry& entry, Bytes bytes, const Communicator& comm, const NcclTable& table) {
    const bool x86 = comm.cpuMaker != CpuMaker::Arm && comm.cpuMaker != CpuMaker::Power;
    const bool corrected =
        (entry.algorithm == Algorithm::Tree && bytes < 512 * mebibyte) ||
        (entry.algorithm == Algorithm::NvlsTree && bytes < gibibyte && comm.lowestSm >= blackwellSm && x86);
    if (!corrected || bytes < 64)
        return 1;
    return table.treeCorrection(protocolNames.of(entry.protocol)).at(std::bit_width(bytes / 64) - 1);
}

/// A ring between nodes has a plateau once every rank has a full chunk on every channel.
double latencyFactor(const CostEntry& entry, Bytes bytes, const Communicator& comm) {
    const bool plateau = entry.collective == Collective::AllReduce && entry.algorithm == Algorithm::Ring &&
                         entry.protocol == Protocol::Simple && comm.nodes > 1 &&
                         bytes / (static_cast<Bytes>(comm.channels) * comm.ranks) >= 64;
    if (!plateau)
        return 1;
    return comm.lowestSm < ampereSm ? 1.9 : 1.4;
}

/// The least that keeps all threads of one channel busy.
Bytes bytesPerChannel(const CostEntry& entry, const Communicator& comm) {
    const bool ring = entry.algorithm == Algorithm::Ring;
    if (entry.algorithm == Algorithm::CollNetChain)
        return 327'680;
    if (entry.protocol == Protocol::Ll)
        return Bytes{4096} * (ring ? comm.ranks : 1);
    if (entry.protocol == Protocol::Ll128)
        return 5120;
    const JoinedGraph& rings = comm.graph(GraphKind::Ring);
    return ring && rings.channels * rings.shape.intra <= toMegabytes(12) ? 16'384 : 32'768;
}

int collNetDirectChannels(Bytes bytes, const Communicator& comm) {
    constexpr Bytes threads = 640;
    Bytes bytesPerThread = 512;
    for (int channels = comm.channels; channels > 1; --channels) {
        if (bytes >= channels * threads * comm.directHeads * bytesPerThread)
            return channels;
        if (contains(std::array{24, 12, 6, 3}, channels))
            bytesPerThread /= 2;
    }
    return 1;
}

int channelsFor(const CostEntry& entry, Bytes bytes, const Communicator& comm) {
    switch (entry.algorithm) {
    case Algorithm::Pat: return comm.channels;
    case Algorithm::Nvls: return comm.nodes > 1 ? std::min(comm.nvlsChannels, comm.channels) : comm.nvlsChannels;
    case Algorithm::NvlsTree: return comm.nvlsChannels;
    case Algorithm::CollNetDirect: return collNetDirectChannels(bytes, comm);
    default: return static_cast<int>(std::clamp<Bytes>(bytes / bytesPerChannel(entry, comm), 1, comm.channels));
    }
}

class Model : public CostModel {
public:
    Model(const Communicator& comm, NcclTable table) : m_comm(comm), m_table(std::move(table)) {}

    double timeUs(const CostEntry& entry, Bytes bytes) const override {
        return entry.latencyUs * latencyFactor(entry, bytes, m_comm) +
               static_cast<double>(bytes) / (1000 * entry.bandwidthGbs * bandwidthShare(entry, bytes, m_comm, m_table));
    }

    std::optional<Choice> choose(Collective collective, Bytes bytes,
                                 const std::vector<CostEntry>& costs) const override {
        if (m_comm.ranks == 1)
            return Choice{collective, bytes, Algorithm::Ring, Protocol::Simple, m_comm.channels};
        const CostEntry* best = cheapestEntry(*this, collective, bytes, costs);
        if (!best)
            return std::nullopt;
        return Choice{collective,          bytes, best->algorithm, best->protocol, channelsFor(*best, bytes, m_comm),
                      timeUs(*best, bytes)};
    }

private:
    Communicator m_comm;
    NcclTable m_table;
};

} // namespace

std::shared_ptr<const CostModel> costModelOf(const Communicator& comm, const NcclTable& table) {
    return std::make_shared<const Model>(comm, table);
}

} // namespace clustertune::nccl
