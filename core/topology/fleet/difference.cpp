#include "topology/fleet/difference.h"

#include "topology/counts.h"
#include "topology/details.h"
#include "topology/locality.h"

#include <cmath>
#include <set>

#include <fmt/format.h>

namespace clustertune {
namespace {

/// One value of one node. An empty text is a value that its file does not give.
struct Value {
    Message text;
    std::optional<double> amount; ///< If both have one, it decides.
    bool assumed = false;
    bool isGuess = false; ///< Assumed from the model alone, so a fact in the other node does not contradict it.

    Value() = default;
    Value(Message message) : text(std::move(message)) {} // NOLINT(*-explicit-*): facts are listed as plain values.
    Value(const std::string& word) : text(Message::verbatim(word)) {} // NOLINT(*-explicit-*)
    Value(std::optional<int> count)
        : text(Message::verbatim(count ? std::to_string(*count) : "")) {} // NOLINT(*-explicit-*)
};

Value measured(std::optional<double> amount, Message text, bool assumed = false) {
    Value value = amount ? std::move(text) : Message();
    value.amount = amount;
    value.assumed = assumed;
    return value;
}

Value guessedIf(bool assumed, Value value) {
    value.assumed = value.isGuess = assumed;
    return value;
}

Value sizeValue(std::optional<Bytes> bytes) {
    return measured(bytes, Message::verbatim(formatBytes(bytes.value_or(0))));
}

Value linkValue(const PciLink& link) {
    return measured(link.gbs, slotAndRate(link), link.assumed);
}

Value switchValue(std::optional<bool> on) {
    if (!on)
        return {};
    return *on ? msg("on") : msg("off");
}

Value listValue(const CpuSet& cpus) {
    return cpus.empty() ? msg("none") : Message::verbatim(cpus.list());
}

/// "16 x 32 MiB", with nothing for a level whose size is not known.
Value cacheValue(const Node& node, int level) {
    std::map<Bytes, int> counts;
    for (const Cache& cache : node.caches)
        if (cache.level == level && cache.size)
            ++counts[*cache.size];
    return join(
        mapped(counts,
               [](const auto& entry) { return fmt::format("{} x {}", entry.second, formatBytes(entry.first)); }),
        ", ");
}

class Comparer {
public:
    Comparer(const Node& first, const Node& second, const Matching& matching, bool guessesCount)
        : m_first(first), m_second(second), m_matching(matching), m_guessesCount(guessesCount) {}

    std::vector<Difference> run() && {
        compareCpus();
        compareNumaNodes();
        compareGpus();
        compareGpuLinks();
        compareNics();
        comparePlaces();
        for (const auto& [part, version] : m_first.versions)
            if (const auto other = m_second.versions.find(part); other != m_second.versions.end())
                compare(msg("Version of {part}").with("part", part), version, other->second);
        return std::move(m_found);
    }

private:
    bool compare(Message what, const Value& first, const Value& second, std::vector<ObjectId> objects = {}) {
        // The kernel keeps more of one host's memory than of another's, and hwloc 1 rounds link rates.
        constexpr double tolerance = 0.03;
        const bool same = first.amount && second.amount ? std::abs(*first.amount - *second.amount) <=
                                                              tolerance * std::max(*first.amount, *second.amount)
                                                        : first.text.english() == second.text.english();
        if (same || first.text.empty() || second.text.empty() || (first.isGuess != second.isGuess && !m_guessesCount))
            return false;
        m_found.push_back({std::move(what), markedIf(first.assumed, first.text), markedIf(second.assumed, second.text),
                           std::move(objects)});
        return true;
    }

    template <typename Get>
    bool compareNodes(Message what, const Get& get) {
        return compare(std::move(what), get(m_first), get(m_second));
    }

    /// Files without packages list only the CPUs near a device.
    bool bothWhole() const { return m_first.packages.empty() == m_second.packages.empty(); }

    void compareCpus() {
        const auto identity = [](const Node& node) {
            const Processor& cpu = node.processor;
            return cpu.family && cpu.model
                       ? fmt::format("{} {}, {}", cpuMakerNames.of(cpu.maker), *cpu.cpuidFamily(), *cpu.model)
                       : "";
        };
        if (!compareNodes(msg("Processor family and model"), identity) && m_first.format == m_second.format)
            compareNodes(msg("Processor"), [](const Node& node) { return node.processor.name; });
        const Counts first = countParts(m_first);
        const Counts second = countParts(m_second);
        compare(msg("Packages"), first.packages, second.packages);
        compare(msg("Cores"), first.cores, second.cores);
        if (bothWhole()) {
            m_sameShape = !compare(msg("NUMA nodes"), std::optional(first.numaNodes), std::optional(second.numaNodes));
            m_sameShape =
                !compare(msg("Hardware threads"), first.hardwareThreads, second.hardwareThreads) && m_sameShape;
        }
        for (const int level : {3, 2, 1})
            if (first.cores == second.cores)
                compareNodes(msg("L{level} cache").with("level", level),
                             [&](const Node& node) { return cacheValue(node, level); });
        compareNodes(msg("Reserved CPUs"), [](const Node& node) { return listValue(node.reservedCpus); });
        compareNodes(msg("CXL devices"), [](const Node& node) {
            return node.packages.empty() ? std::nullopt
                                         : std::optional(static_cast<int>(node.devicesOf(PciRole::CxlMemory).size()));
        });
    }

    void compareNumaNodes() {
        if (countParts(m_first).numaNodes != countParts(m_second).numaNodes && bothWhole()) {
            compareNodes(msg("Memory"), [](const Node& node) { return sizeValue(node.memory()); });
            return;
        }
        for (const NumaIndex index : m_first.numaNodes.indices()) {
            const auto other = matchNuma(m_first, index, m_second);
            if (!other)
                continue;
            const NumaNode& first = m_first.numaNodes[index];
            const NumaNode& second = m_second.numaNodes[*other];
            const Message title = titleOf(m_first, idOf(index));
            compare(msg("Memory of {device}").with("device", title), sizeValue(first.memory), sizeValue(second.memory),
                    {idOf(*other)});
            // Another count of threads changes every list, and has been reported once.
            if (m_sameShape)
                compare(msg("CPUs of {device}").with("device", title), first.cpus.list(), second.cpus.list(),
                        {idOf(*other)});
        }
    }

    /// Reports the devices that only one node has, and calls `compareBoth` for the others.
    template <typename Key, typename Compare>
    void compareDevices(const std::map<Key, Key>& pairs, int firstCount, int secondCount, const Compare& compareBoth) {
        std::set<Key> matched;
        for (int position = 0; position < firstCount; ++position) {
            const auto pair = pairs.find(Key(position));
            if (pair == pairs.end()) {
                reportLone(m_first, idOf(Key(position)));
                continue;
            }
            matched.insert(pair->second);
            compareSlots(idOf(pair->first), idOf(pair->second));
            compareBoth(pair->first, pair->second);
        }
        for (int position = 0; position < secondCount; ++position)
            if (!matched.contains(Key(position)))
                reportLone(m_second, idOf(Key(position)));
    }

    void reportLone(const Node& holder, ObjectId device) {
        // Only lstopo lists the management network.
        if (device.kind == ObjectKind::Nic && holder.nics[NicIndex(device.position)].fabric == Fabric::Ethernet &&
            (m_first.format != m_second.format || !holder.pciOf(device)))
            return;
        const bool lost = &holder == &m_first;
        compare(titleWithAddress(holder, device), lost ? msg("present") : msg("missing"),
                lost ? msg("missing") : msg("present"), lost ? std::vector<ObjectId>() : std::vector{device});
    }

    void compareOf(ObjectId first, ObjectId second, Message what, const Value& a, const Value& b) {
        compare(std::move(what).with("device", titleOf(m_first, first)), a, b, {second});
    }

    void compareSlots(ObjectId first, ObjectId second) {
        const auto a = m_first.pciOf(first);
        const auto b = m_second.pciOf(second);
        if (!a || !b)
            return;
        const PciDevice& ours = m_first.pci[*a];
        const PciDevice& theirs = m_second.pci[*b];
        compareOf(first, second, msg("PCI address of {device}"), ours.busId, theirs.busId);
        compareOf(first, second, msg("PCI link of {device}"), linkValue(ours.link), linkValue(theirs.link));
        if (m_sameShape &&
            !compare(msg("NUMA node of {device}").with("device", titleOf(m_first, first)),
                     m_first.numaNodes[ours.numa].osIndex, m_second.numaNodes[theirs.numa].osIndex, {second}) &&
            m_first.numaNodes[ours.numa].cpus == m_second.numaNodes[theirs.numa].cpus && bothWhole())
            compareOf(first, second, msg("Nearest CPUs of {device}"), ours.localCpus.list(), theirs.localCpus.list());

        const auto above = m_first.switchesAbove(a);
        const auto otherAbove = m_second.switchesAbove(b);
        for (size_t level = 0; above.size() == otherAbove.size() && level < above.size(); ++level)
            if (m_comparedSwitches.insert(above[level]).second)
                compare(msg("PCI link of {device}").with("device", titleWithAddress(m_first, idOf(above[level]))),
                        linkValue(m_first.pci[above[level]].link), linkValue(m_second.pci[otherAbove[level]].link),
                        {idOf(otherAbove[level])});
    }

    void compareGpus() {
        const bool sameSet =
            m_matching.gpus.size() == m_first.gpus.size() && m_first.gpus.size() == m_second.gpus.size();
        compareDevices(
            m_matching.gpus, m_first.gpus.count(), m_second.gpus.count(), [&](GpuIndex first, GpuIndex second) {
                const Gpu& a = m_first.gpus[first];
                const Gpu& b = m_second.gpus[second];
                const auto check = [&](Message what, const Value& ours, const Value& theirs) {
                    compareOf(idOf(first), idOf(second), std::move(what), ours, theirs);
                };
                const bool named = !a.modelName.empty() && !b.modelName.empty();
                check(msg("Model of {device}"), named ? a.modelName : a.architecture,
                      named ? b.modelName : b.architecture);
                if (a.modelName == b.modelName)
                    check(msg("Memory of {device}"), sizeValue(a.memory), sizeValue(b.memory));
                check(msg("GPUDirect of {device}"), switchValue(a.gpuDirect), switchValue(b.gpuDirect));
                check(msg("Compute units of {device}"), a.computeUnits, b.computeUnits);
                if (bothWhole())
                    check(msg("Tiles or partitions of {device}"), std::optional(a.units), std::optional(b.units));
                if (sameSet) // Otherwise the rest have only moved up.
                    check(msg("Number of {device}"), std::optional(a.number), std::optional(b.number));
            });
    }

    void compareGpuLinks() {
        if (!m_first.gpuLinksKnown || !m_second.gpuLinksKnown)
            return;
        using Ends = std::pair<ObjectId, ObjectId>;
        const auto valueOf = [](const Node& node, const GpuLink& ends) {
            const GpuLink* link = node.findLink(ends.from, ends.target, ends.to);
            return guessedIf(std::ranges::any_of(node.gpuLinks, &GpuLink::assumed),
                             std::optional(link ? link->count : 0));
        };
        std::set<Ends> reported;
        const auto check = [&](GpuLink ours, const GpuLink& theirs) {
            const Ends ends = std::minmax({idOf(ours.from), farEndOf(m_first, ours)});
            if (!reported.contains(ends) && compare(msg("Links from {device} to {other}")
                                                        .with("device", titleOf(m_first, idOf(ours.from)))
                                                        .with("other", titleOf(m_first, farEndOf(m_first, ours))),
                                                    valueOf(m_first, ours), valueOf(m_second, theirs),
                                                    {idOf(theirs.from), farEndOf(m_second, theirs)}))
                reported.insert(ends);
        };
        for (const auto& [from, otherFrom] : m_matching.gpus) {
            for (const LinkTarget target : {LinkTarget::Switch, LinkTarget::Cpu})
                check({from, target}, {otherFrom, target});
            for (const auto& [to, otherTo] : m_matching.gpus)
                check({from, LinkTarget::Gpu, to}, {otherFrom, LinkTarget::Gpu, otherTo});
        }
    }

    static Value stateValue(const Port& port, const Port& other) {
        // A file that gives no state lists a port as one to use.
        if (port.state == PortState::Unknown && other.state != PortState::Down)
            return {};
        return port.state == PortState::Down ? msg("down") : msg("up");
    }

    static Value speedValue(const Port& port) {
        return guessedIf(port.speedAssumed,
                         measured(port.megabits, Message::verbatim(formatPortSpeed(port.megabits.value_or(0)))));
    }

    void compareNics() {
        const bool sameSet =
            m_matching.nics.size() == m_first.nics.size() && m_first.nics.size() == m_second.nics.size();
        compareDevices(
            m_matching.nics, m_first.nics.count(), m_second.nics.count(), [&](NicIndex first, NicIndex second) {
                const Nic& a = m_first.nics[first];
                const Nic& b = m_second.nics[second];
                const auto check = [&](Message what, const Value& ours, const Value& theirs) {
                    compareOf(idOf(first), idOf(second), std::move(what), ours, theirs);
                };
                check(msg("Model of {device}"), a.modelName, b.modelName);
                check(msg("Network of {device}"), fabricLabel(a.fabric), fabricLabel(b.fabric));
                check(msg("Ports of {device}"), std::optional(static_cast<int>(a.ports.size())),
                      std::optional(static_cast<int>(b.ports.size())));
                for (size_t position = 0; position < std::min(a.ports.size(), b.ports.size()); ++position) {
                    const Port& ours = a.ports[position];
                    const Port& theirs = b.ports[position];
                    // Names of plain interfaces may hold a hardware address.
                    if (a.fabric != Fabric::Ethernet && (sameSet || !bothWhole() || m_first.format != m_second.format))
                        check(msg("Name of {device}"), ours.name, theirs.name);
                    check(msg("State of {device}"), stateValue(ours, theirs), stateValue(theirs, ours));
                    check(msg("Speed of {device}"), speedValue(ours), speedValue(theirs));
                    check(msg("GPUDirect of {device}"), switchValue(ours.gpuDirect), switchValue(theirs.gpuDirect));
                }
            });
    }

    /// Once for each GPU.
    void comparePlaces() {
        for (const auto& [gpu, otherGpu] : m_matching.gpus)
            for (const auto& [nic, otherNic] : m_matching.nics)
                if (compare(msg("What joins {device} and {other}")
                                .with("device", titleOf(m_first, idOf(gpu)))
                                .with("other", titleOf(m_first, idOf(nic))),
                            whatJoins(m_first, gpu, nic), whatJoins(m_second, otherGpu, otherNic),
                            {idOf(otherGpu), idOf(otherNic)}))
                    break;
    }

    const Node& m_first;
    const Node& m_second;
    const Matching& m_matching;
    bool m_guessesCount;
    bool m_sameShape = true;
    std::set<PciIndex> m_comparedSwitches;
    std::vector<Difference> m_found;
};

} // namespace

std::vector<Difference> differencesBetween(const Node& first, const Node& second) {
    return Comparer(first, second, matchDevices(first, second), false).run();
}

std::vector<Difference> changesBetween(const Node& before, const Node& after, const Matching& matching) {
    return Comparer(before, after, matching, true).run();
}

Message summaryOf(const Difference& difference) {
    return msg("{what}: {second} instead of {first}")
        .with("what", difference.what)
        .with("second", difference.second)
        .with("first", difference.first);
}

TextTable differenceTable(const std::vector<Difference>& differences, Message firstTitle, Message secondTitle,
                          const Translator& translate) {
    return {{{msg("What")}, {std::move(firstTitle)}, {std::move(secondTitle)}},
            mapped(differences, [&](const Difference& one) {
                return std::vector{one.what.render(translate), one.first.render(translate),
                                   one.second.render(translate)};
            })};
}

} // namespace clustertune
