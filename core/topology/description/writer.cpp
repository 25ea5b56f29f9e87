#include "topology/description/writer.h"

#include "base/quoting.h"

#include <fmt/format.h>

namespace clustertune {
namespace {

/// The keys of one TOML table with their values as text, in the order in which they are set.
class Fields {
public:
    /// Each of these leaves out a value that is empty.
    void raw(std::string_view key, const std::string& value) {
        if (!value.empty())
            m_fields.emplace_back(key, value);
    }

    void text(std::string_view key, const std::string& value) { raw(key, value.empty() ? "" : tomlString(value)); }
    void size(std::string_view key, std::optional<Bytes> bytes) {
        if (bytes)
            text(key, *bytes == 0 ? "0" : memoryArgument(*bytes));
    }

    template <typename Value>
    void value(std::string_view key, const std::optional<Value>& value) {
        raw(key, value ? fmt::format("{}", *value) : "");
    }

    template <typename Value>
    void unless(const Value& usual, std::string_view key, const Value& value) {
        raw(key, value == usual ? "" : fmt::format("{}", value));
    }

    /// An item a line.
    void list(std::string_view key, const std::vector<std::string>& items) {
        raw(key, items.empty() ? "" : fmt::format("[\n    {},\n]", join(items, ",\n    ")));
    }

    /// Moves those of `keys` here that all rows have with the same value.
    void takeShared(std::vector<Fields>& rows, std::initializer_list<std::string_view> keys) {
        for (const Field& field : rows.empty() ? std::vector<Field>() : rows.front().m_fields) {
            const auto hasIt = [&](const Fields& row) { return contains(row.m_fields, field); };
            if (!contains(keys, field.first) || !std::ranges::all_of(rows, hasIt))
                continue;
            m_fields.push_back(field);
            for (Fields& row : rows)
                std::erase(row.m_fields, field);
        }
    }

    void add(const Fields& more) { append(m_fields, more.m_fields); }
    std::string inlined() const { return m_fields.empty() ? "{}" : fmt::format("{{ {} }}", joined(", ")); }
    std::string lines() const { return m_fields.empty() ? "" : joined("\n") + "\n"; }
    std::string section(std::string_view name) const { return fmt::format("\n[{}]\n{}", name, lines()); }

private:
    using Field = std::pair<std::string, std::string>;

    std::string joined(std::string_view separator) const {
        return join(mapped(m_fields, [](const Field& field) { return field.first + " = " + field.second; }), separator);
    }

    std::vector<Field> m_fields;
};

std::string inlineList(const std::vector<std::string>& items) {
    return items.empty() ? "" : fmt::format("[{}]", join(items, ", "));
}

std::string cpuLists(const std::vector<CpuSet>& sets) {
    return inlineList(mapped(sets, [](const CpuSet& set) { return tomlString(set.list()); }));
}

/// Neighbouring cores share a row while each of their threads has a higher number than that of the core before.
std::vector<std::string> coreRows(const Node& node) {
    std::vector<std::pair<std::vector<CpuSet>, std::optional<int>>> runs;
    std::vector<int> before;
    for (const Core& core : node.cores) {
        const std::vector<int> threads = core.threads.numbers();
        if (!std::ranges::equal(before, threads, std::less()) || runs.back().second != core.performanceClass)
            runs.emplace_back(std::vector<CpuSet>(threads.size()), core.performanceClass);
        for (size_t thread = 0; thread < threads.size(); ++thread)
            runs.back().first[thread].add(threads[thread]);
        before = threads;
    }
    return mapped(runs, [](const auto& run) {
        Fields row;
        row.raw("threads", cpuLists(run.first));
        row.value("class", run.second);
        return row.inlined();
    });
}

/// How many cores each has, if they cut the cores into equal runs.
std::optional<int> coresPerCache(const Node& node, const std::vector<CpuSet>& caches) {
    if (node.cores.size() % caches.size() != 0)
        return std::nullopt;
    const int each = node.cores.count() / static_cast<int>(caches.size());
    std::vector<CpuSet> runs(caches.size());
    for (const CoreIndex core : node.cores.indices())
        runs[core.value() / each] |= node.cores[core].threads;
    return runs == caches ? std::optional(each) : std::nullopt;
}

std::vector<std::string> cacheRows(const Node& node) {
    std::map<std::pair<int, std::optional<Bytes>>, std::vector<CpuSet>, std::greater<>> kinds;
    for (const Cache& cache : node.caches)
        kinds[{cache.level, cache.size}].push_back(cache.cpus);
    return mapped(kinds, [&](const auto& kind) {
        Fields row;
        row.raw("level", std::to_string(kind.first.first));
        row.size("size", kind.first.second);
        const auto each = coresPerCache(node, kind.second);
        row.raw(each ? "cores" : "cpus", each ? std::to_string(*each) : cpuLists(kind.second));
        return row.inlined();
    });
}

class DescriptionWriter {
public:
    DescriptionWriter(const Node& node, const DeviceTable& devices)
        : m_node(node), m_devices(devices), m_switches(node.switches()) {}

    std::string write() const {
        Fields top;
        top.raw("format", "1");
        top.text("name", m_node.name);
        top.text("summary", m_node.summary);
        top.list("sources", mapped(m_node.sources, tomlString));
        top.list("guesses", mapped(filtered(m_node.findings, &Finding::isAssumption),
                                   [](const Finding& finding) { return tomlString(finding.message.english()); }));
        top.unless(false, "nccl_dump", m_node.isNcclDump);
        Fields versions;
        for (const auto& [part, version] : m_node.versions)
            versions.text(tomlString(part), version);
        return top.lines() + (m_node.versions.empty() ? "" : versions.section("versions")) + cpuSection() +
               switchSection() + gpuSection() + nicSection() + cxlSection();
    }

private:
    /// Nothing if its number tells it from the others.
    std::optional<std::string> nameOf(NumaIndex numa) const {
        const auto number = m_node.numaNodes[numa].osIndex;
        if (number && std::ranges::count(m_node.numaNodes, number, &NumaNode::osIndex) == 1)
            return std::nullopt;
        return fmt::format("n{}", numa.value());
    }

    std::string nameOf(PciIndex index) const {
        return fmt::format("switch{}", std::ranges::find(m_switches, index) - m_switches.begin());
    }

    std::string referenceTo(NumaIndex numa) const {
        const auto name = nameOf(numa);
        return name ? tomlString(*name) : std::to_string(m_node.numaNodes[numa].osIndex.value_or(0));
    }

    std::vector<std::string> numaRows(bool primary) const {
        const auto chosen = filtered(m_node.numaNodes.indices(),
                                     [&](NumaIndex numa) { return m_node.numaNodes[numa].primary == primary; });
        return mapped(chosen, [&](NumaIndex index) {
            const NumaNode& numa = m_node.numaNodes[index];
            Fields row;
            row.value("number", numa.osIndex);
            row.text("name", nameOf(index).value_or(""));
            row.text("cpus", numa.cpus.list());
            row.size("memory", numa.memory);
            row.text("kind", numa.kind == MemoryKind::Dram && primary ? "" : memoryKindNames.of(numa.kind));
            return row.inlined();
        });
    }

    std::string cpuSection() const {
        const Processor& processor = m_node.processor;
        Fields cpu;
        cpu.text("name", processor.name);
        cpu.text("maker", processor.maker == CpuMaker::Unknown ? "" : cpuMakerNames.of(processor.maker));
        cpu.value("family", processor.cpuidFamily());
        cpu.value("model", processor.model);
        cpu.list("packages", mapped(m_node.packages, [](const Package& package) {
                     Fields row;
                     row.value("number", package.osIndex);
                     row.text("cpus", package.cpus.list());
                     return row.inlined();
                 }));
        cpu.list("numa", numaRows(true));
        cpu.list("further_memory", numaRows(false));
        cpu.list("cores", coreRows(m_node));
        cpu.unless(false, "cores_assumed", m_node.coresAssumed);
        cpu.list("caches", cacheRows(m_node));
        cpu.text("reserved", m_node.reservedCpus.list());
        cpu.text("unavailable", m_node.unavailableCpus.list());
        return cpu.section("cpu");
    }

    static void addLink(Fields& row, const PciLink& link) {
        row.unless(false, "pcie_assumed", link.assumed);
        const auto slot = link.lanes ? link.slot() : std::nullopt;
        if (slot && PciSlot::parse(slot->text())) {
            row.text("pcie", slot->text());
        } else {
            row.value("pcie_gbs", link.gbs ? std::optional(static_cast<float>(*link.gbs)) : std::nullopt);
            row.value("lanes", link.lanes);
        }
        if (link.speedText && (!slot || *link.speedText != pciSpeedText(slot->generation)))
            row.raw("nccl_speed", tomlString(*link.speedText));
    }

    Fields deviceRow(PciIndex index, const DeviceModel* model) const {
        const PciDevice& device = m_node.pci[index];
        const CpuSet& inherited =
            device.parent ? m_node.pci[*device.parent].localCpus : m_node.numaNodes[device.numa].cpus;
        Fields row;
        row.raw(device.parent ? "switch" : "numa",
                device.parent ? tomlString(nameOf(*device.parent)) : referenceTo(device.numa));
        row.value("host_bridge", device.parent ? std::nullopt : device.hostBridge);
        row.text("cpus", device.localCpus == inherited ? "" : device.localCpus.list());
        row.text("address", device.busId);
        row.text("model", model ? model->key : "");
        row.text("id", device.id && (!model || device.id != model->ids.front()) ? device.id->text() : "");
        // NCCL tells the two levels of a Broadcom switch by it.
        row.text("subsystem", device.subsystem && device.role == PciRole::Switch ? device.subsystem->text() : "");
        addLink(row, device.link);
        return row;
    }

    static std::string group(std::string_view name, std::vector<Fields> rows, const Fields& beside = {}) {
        Fields table;
        table.takeShared(rows, {"model",         "model_name", "maker",       "architecture", "memory", "compute_units",
                                "units",         "c2c_gbs",    "id",          "subsystem",    "fabric", "speed",
                                "speed_assumed", "state",      "gpudirect",   "port",         "pcie",   "pcie_gbs",
                                "lanes",         "nccl_speed", "pcie_assumed"});
        table.add(beside);
        table.list("list", mapped(rows, &Fields::inlined));
        return rows.empty() ? "" : table.section(name);
    }

    std::string switchSection() const {
        return group("switches", mapped(m_switches, [&](PciIndex index) {
                         Fields row;
                         row.text("name", nameOf(index));
                         row.add(deviceRow(index, nullptr));
                         row.raw("cabled_to", inlineList(mapped(m_node.pci[index].crossLinks, [&](PciIndex other) {
                                     return tomlString(nameOf(other));
                                 })));
                         return row;
                     }));
    }

    Fields gpuRow(GpuIndex index) const {
        const Gpu& gpu = m_node.gpus[index];
        const GpuModel* model = m_devices.gpu(gpu.modelKey);
        Fields row;
        row.unless(index.value(), "number", gpu.number);
        row.add(deviceRow(gpu.pci, model));
        row.text("model_name", model ? "" : gpu.modelName);
        row.text("maker", model ? "" : gpuMakerNames.of(gpu.maker));
        row.text("architecture", model && model->architecture == gpu.architecture ? "" : gpu.architecture);
        row.size("memory", gpu.memory);
        row.value("compute_units", gpu.computeUnits);
        row.unless(1, "units", gpu.units);
        row.text("partitions", CpuSet(gpu.partitions).list());
        row.value("gpudirect", gpu.gpuDirect);
        row.value("c2c_gbs", gpu.c2cGbs);
        row.value("rank", gpu.rank);
        row.unless(true, "in_job", gpu.inJob);
        row.unless(0, "links_elsewhere", gpu.linksElsewhere);
        return row;
    }

    /// `forAll` takes the count if every GPU has the same, and else `forEach` a row for each link.
    void addLinksTo(Fields& links, LinkTarget target, std::string_view forAll, std::string_view forEach) const {
        const auto chosen = filtered(m_node.gpuLinks, [&](const GpuLink& link) { return link.target == target; });
        const bool direct = target == LinkTarget::Gpu;
        const size_t all = m_node.gpus.size() * (direct ? m_node.gpus.size() - 1 : 1);
        const auto likeFirst = [&](const GpuLink& link) {
            return link.count == chosen.front().count && (!direct || link.from != link.to);
        };
        if (!chosen.empty() && chosen.size() == all && std::ranges::all_of(chosen, likeFirst)) {
            links.raw(forAll, std::to_string(chosen.front().count));
            return;
        }
        std::vector<std::string> rows;
        std::vector<std::string> oneWay;
        for (const GpuLink& link : chosen) {
            const GpuLink* back =
                direct && link.to != link.from ? m_node.findLink(link.to, target, link.from) : nullptr;
            const std::string row = fmt::format("[{}, {}{}]", link.from.value(),
                                                direct ? fmt::format("{}, ", link.to.value()) : "", link.count);
            if (direct && (!back || back->count != link.count))
                oneWay.push_back(row);
            else if (!direct || link.from < link.to)
                rows.push_back(row);
        }
        links.raw(forEach, inlineList(rows));
        links.raw("one_way", inlineList(oneWay));
    }

    std::string gpuSection() const {
        Fields links;
        addLinksTo(links, LinkTarget::Switch, "to_switch", "switch_links");
        addLinksTo(links, LinkTarget::Cpu, "to_cpu", "cpu_links");
        addLinksTo(links, LinkTarget::Gpu, "all_pairs", "pairs");
        if (!m_node.gpuLinks.empty()) {
            const GpuLink& first = m_node.gpuLinks.front();
            if (first.gbs && !m_devices.linkGbs(m_node.gpus[first.from].architecture))
                links.value("gbs", std::optional(*first.gbs / first.count));
            links.unless(false, "assumed", first.assumed);
        }
        Fields beside;
        beside.raw("links", m_node.gpuLinksKnown ? links.inlined() : "");
        return group("gpus", mapped(m_node.gpus.indices(), [&](GpuIndex gpu) { return gpuRow(gpu); }), beside);
    }

    Fields portRow(PortId id, const std::vector<PortId>& all) const {
        const Port& port = m_node.port(id);
        const std::string speed = port.megabits ? portSpeedArgument(*port.megabits) : "";
        Fields row;
        row.raw("name", tomlString(port.name));
        row.unless(static_cast<int>(std::ranges::find(all, id) - all.begin()), "number", port.number);
        row.unless(1, "port", port.portOnCard);
        if (parsePortSpeed(speed))
            row.text("speed", speed);
        else
            row.value("speed_mbit", port.megabits);
        row.unless(false, "speed_assumed", port.speedAssumed);
        row.text("state", port.state == PortState::Unknown ? "" : portStateNames.of(port.state));
        row.value("gpudirect", port.gpuDirect);
        row.value("collnet", port.collNet);
        row.unless(true, "collectives", port.forCollectives);
        row.unless(0.0, "latency_us", port.latencyUs);
        row.value("rail", port.rail);
        row.value("plane", port.plane);
        const auto sameCard =
            filtered(all, [&](PortId other) { return port.guid && m_node.port(other).guid == port.guid; });
        row.raw("card", sameCard.size() > 1 ? std::to_string(m_node.port(sameCard.front()).number) : "");
        return row;
    }

    std::string nicSection() const {
        const std::vector<PortId> all = m_node.ports();
        return group("nics", mapped(m_node.nics.indices(), [&](NicIndex index) {
                         const Nic& nic = m_node.nics[index];
                         const auto ports = mapped(filtered(all, [&](PortId port) { return port.nic == index; }),
                                                   [&](PortId port) { return portRow(port, all); });
                         Fields row = ports.size() == 1 ? ports.front() : Fields();
                         if (nic.pci) {
                             row.add(deviceRow(*nic.pci, m_devices.nic(m_node.pci[*nic.pci].id.value_or(PciId()))));
                         } else {
                             row.raw("numa", referenceTo(nic.numa));
                             row.raw("virtual", "true");
                         }
                         row.text("fabric", fabricNames.of(nic.fabric));
                         if (ports.size() != 1)
                             row.raw("ports", ports.empty() ? "[]" : inlineList(mapped(ports, &Fields::inlined)));
                         return row;
                     }));
    }

    std::string cxlSection() const {
        return group("cxl", mapped(m_node.devicesOf(PciRole::CxlMemory), [&](PciIndex index) {
                         Fields row = deviceRow(index, nullptr);
                         row.size("memory", m_node.pci[index].memory);
                         return row;
                     }));
    }

    const Node& m_node;
    const DeviceTable& m_devices;
    std::vector<PciIndex> m_switches;
};

} // namespace

std::string writeDescription(const Node& node, const DeviceTable& devices) {
    return DescriptionWriter(node, devices).write();
}

} // namespace clustertune
