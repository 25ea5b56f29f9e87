#include "topology/readers/description.h"

#include "base/limits.h"

#include <map>
#include <set>

namespace clustertune {
namespace {

constexpr int newestFormat = 1;
constexpr int highestId = 9999;

/// One device of a list. What it does not set itself comes from the table that holds the list.
struct Entry {
    TomlTable own;
    TomlTable shared;

    const TomlTable& with(std::string_view key) const { return own.has(key) ? own : shared; }
};

/// How many of each part the `[cpu]` table asks for.
struct CpuShape {
    int packages = 1;
    int numaPerPackage = 1;
    int coresPerNuma = 1;
    int threadsPerCore = 1;

    int cores() const { return packages * numaPerPackage * coresPerNuma; }
};

CpuShape readShape(const TomlTable& cpu) {
    const CpuShape shape{cpu.optionalInteger("packages", 1, 64).value_or(1),
                         cpu.optionalInteger("numa_per_package", 1, 16).value_or(1),
                         cpu.integer("cores_per_numa", 1, limits::hardwareThreads),
                         cpu.optionalInteger("threads_per_core", 1, 8).value_or(1)};
    if (shape.cores() * shape.threadsPerCore > limits::hardwareThreads)
        throw cpu.error("cores_per_numa", msg("The node has more hardware threads than the limit of {limit}.")
                                              .with("limit", limits::hardwareThreads));
    return shape;
}

/// The ways in which firmware numbers CPUs.
enum class Numbering : std::uint8_t { CoresFirst, ThreadsFirst, PackagesAlternate };
constexpr Names<Numbering, 3> numberingNames{{"cores-first", "threads-first", "packages-alternate"}};

CpuSet threadsOf(int core, const CpuShape& shape, Numbering numbering) {
    if (numbering == Numbering::ThreadsFirst)
        return CpuSet::range(core * shape.threadsPerCore, (core + 1) * shape.threadsPerCore - 1);
    const int perPackage = shape.cores() / shape.packages;
    const int first =
        numbering == Numbering::CoresFirst ? core : core % perPackage * shape.packages + core / perPackage;
    CpuSet threads;
    for (int thread = 0; thread < shape.threadsPerCore; ++thread)
        threads.add(first + thread * shape.cores());
    return threads;
}

class DescriptionReader {
public:
    explicit DescriptionReader(const DeviceTable& devices) : m_devices(devices) {}

    Node read(const TomlTable& file) && {
        if (file.has("node") && !file.has("cpu"))
            throw file.error(
                "node",
                msg("This is a project, not a node; give it to \"clustertune tune\" or open it in the window."));
        if (!file.has("cpu") && !file.has("format"))
            throw file.error("cpu", msg("This TOML is not a node description: it has neither \"format\" nor [cpu]."));
        file.requireFormat(newestFormat);
        file.allowOnly({"format", "name", "summary", "sources", "guesses", "cpu", "switches", "gpus", "nics"});
        m_node.name = printable(file.textOr("name", ""));
        m_node.summary = printable(file.textOr("summary", ""));
        m_node.sources = mapped(file.texts("sources"), printable);
        for (const std::string& guess : file.texts("guesses"))
            m_node.findings.push_back({"assumed-by-description", Severity::Note, Message::verbatim(printable(guess))});
        readCpus(file.table("cpu"));
        readSwitches(file.table("switches"));
        readGpus(file.table("gpus"));
        readNics(file.table("nics"));
        return std::move(m_node);
    }

private:
    void readCpus(const TomlTable& cpu) {
        cpu.allowOnly({"name", "maker", "family", "model", "packages", "numa_per_package", "cores_per_numa",
                       "cores_per_l3", "threads_per_core", "numbering", "memory"});
        m_node.processor = {cpu.has("maker") ? cpuMakerNames.read(cpu, "maker") : CpuMaker::Unknown,
                            cpu.optionalInteger("family", 0, highestId), cpu.optionalInteger("model", 0, highestId),
                            printable(cpu.textOr("name", ""))};
        const CpuShape shape = readShape(cpu);
        const Numbering numbering =
            cpu.has("numbering") ? numberingNames.read(cpu, "numbering") : Numbering::CoresFirst;
        const int perPackage = shape.cores() / shape.packages;
        const auto perCache = cpu.optionalInteger("cores_per_l3", 1, perPackage);
        if (perCache && perPackage % *perCache != 0)
            throw cpu.error("cores_per_l3", msg("The {cores} cores of a package do not divide into caches of {size}.")
                                                .with("cores", perPackage)
                                                .with("size", *perCache));
        auto memoryPerNuma = cpu.optionalMemory("memory");
        if (memoryPerNuma)
            *memoryPerNuma /= static_cast<Bytes>(shape.cores() / shape.coresPerNuma);

        for (int core = 0; core < shape.cores(); ++core) {
            const CpuSet threads = threadsOf(core, shape, numbering);
            if (core % perPackage == 0)
                m_node.packages.add({core / perPackage});
            if (core % shape.coresPerNuma == 0)
                m_node.numaNodes.add({core / shape.coresPerNuma, {}, memoryPerNuma, PackageIndex(core / perPackage)});
            if (perCache && core % *perCache == 0)
                m_node.caches.add({.level = 3});
            m_node.packages.back().cpus |= threads;
            m_node.numaNodes.back().cpus |= threads;
            if (perCache)
                m_node.caches.back().cpus |= threads;
            m_node.cores.add({threads});
        }
    }

    static std::vector<Entry> entriesOf(const TomlTable& group, int limit) {
        auto entries = mapped(group.tables("list"), [&](const TomlTable& own) { return Entry{own, group}; });
        if (std::ssize(entries) > limit)
            throw group.error("list", msg("The list is longer than the limit of {limit}.").with("limit", limit));
        if (entries.empty() && !group.keys().empty() && !group.has("list"))
            throw group.error("list", msg("The key \"{key}\" is missing.").with("key", "list"));
        return entries;
    }

    PciIndex addDevice(const Entry& entry, PciRole role, const DeviceModel* model) {
        const TomlTable& own = entry.own;
        PciDevice device{.role = role, .busId = lowerCase(printable(own.textOr("address", "")))};
        if (own.has("switch") == own.has("numa"))
            throw own.error("switch", msg("Say where this device hangs, with either \"numa\" or \"switch\"."));
        if (own.has("switch")) {
            const auto parent = m_switches.find(lowerCase(own.text("switch")));
            if (parent == m_switches.end())
                throw own.error(
                    "switch",
                    msg("No switch named \"{name}\" is listed before this.").with("name", excerpt(own.text("switch"))));
            device.parent = parent->second;
            device.numa = m_node.pci[parent->second].numa;
            device.localCpus = m_node.pci[parent->second].localCpus;
        } else {
            device.numa = NumaIndex(own.integer("numa", 0, m_node.numaNodes.count() - 1));
            device.localCpus = m_node.numaNodes[device.numa].cpus;
        }
        if (own.has("cpus"))
            device.localCpus = readLocalCpus(own, device.numa);
        if (const auto slot = PciSlot::read(entry.with("pcie"), "pcie"))
            device.link = {slot->gbs(), slot->lanes};
        if (model)
            device.id = model->ids.front();
        return m_node.pci.add(std::move(device));
    }

    /// Whole cores, though the list may name only one thread of each.
    CpuSet readLocalCpus(const TomlTable& own, NumaIndex numa) const {
        const auto listed = CpuSet::fromList(own.text("cpus"));
        if (!listed || listed->empty() || !m_node.numaNodes[numa].cpus.includes(*listed))
            throw own.error("cpus",
                            msg("The value of \"cpus\" must list CPUs of the device's NUMA node, which has {list}.")
                                .with("list", m_node.numaNodes[numa].cpus.list()));
        CpuSet cpus;
        for (const Core& core : m_node.cores)
            if (listed->intersects(core.threads))
                cpus |= core.threads;
        return cpus;
    }

    void readSwitches(const TomlTable& group) {
        group.allowOnly({"list", "pcie"});
        for (const Entry& entry : entriesOf(group, limits::nestingDepth)) {
            entry.own.allowOnly({"name", "numa", "switch", "cpus", "address", "pcie"});
            const PciIndex index = addDevice(entry, PciRole::Switch, nullptr);
            if (!m_switches.emplace(lowerCase(entry.own.text("name")), index).second)
                throw entry.own.error(
                    "name",
                    msg("Two switches have the name \"{name}\".").with("name", excerpt(entry.own.text("name"))));
        }
    }

    void readGpus(const TomlTable& group) {
        group.allowOnly({"list", "links", "model", "memory", "pcie", "gpudirect"});
        for (const Entry& entry : entriesOf(group, limits::gpus)) {
            entry.own.allowOnly({"numa", "switch", "cpus", "address", "model", "memory", "pcie", "gpudirect"});
            const TomlTable& named = entry.with("model");
            const GpuModel* model =
                named.has("model") ? &m_devices.requireGpu(named.text("model"), named.placeOf("model")) : nullptr;
            m_node.gpus.add({.pci = addDevice(entry, PciRole::Gpu, model),
                             .number = m_node.gpus.count(),
                             .maker = model ? model->maker : GpuMaker::Unknown,
                             .memory = entry.with("memory").optionalMemory("memory"),
                             .gpuDirect = entry.with("gpudirect").optionalFlag("gpudirect")});
        }
        m_node.gpuLinksKnown = group.has("links");
        readLinks(group.table("links"));
    }

    void readLinks(const TomlTable& links) {
        links.allowOnly({"to_switch", "to_cpu", "all_pairs", "pairs"});
        const auto countOf = [&](std::string_view key) {
            return links.optionalInteger(key, 0, limits::linksPerGpu).value_or(0);
        };
        std::map<std::pair<int, int>, int> exceptions;
        for (const auto& row : links.integerRows("pairs", 3)) {
            if (std::max(row[0], row[1]) >= m_node.gpus.count() || row[0] == row[1] || row[2] > limits::linksPerGpu)
                throw links.error(
                    "pairs",
                    msg("Each pair must be two different GPUs of the list, counted from 0, and a number of links."));
            exceptions[std::minmax(row[0], row[1])] = row[2];
        }
        const int allPairs = countOf("all_pairs");
        for (const GpuIndex from : m_node.gpus.indices()) {
            for (const GpuIndex to : m_node.gpus.indices()) {
                const auto exception = exceptions.find(std::minmax({from.value(), to.value()}));
                if (from != to)
                    m_node.gpuLinks.push_back(
                        {from, LinkTarget::Gpu, to, exception == exceptions.end() ? allPairs : exception->second});
            }
            m_node.gpuLinks.push_back({from, LinkTarget::Switch, {}, countOf("to_switch")});
            m_node.gpuLinks.push_back({from, LinkTarget::Cpu, {}, countOf("to_cpu")});
        }
        std::erase_if(m_node.gpuLinks, [](const GpuLink& link) { return link.count == 0; });
    }

    void readNics(const TomlTable& group) {
        group.allowOnly({"list", "model", "fabric", "speed", "pcie", "gpudirect"});
        std::set<std::string> names;
        for (const Entry& entry : entriesOf(group, limits::nics)) {
            entry.own.allowOnly(
                {"name", "numa", "switch", "cpus", "address", "model", "fabric", "speed", "pcie", "gpudirect"});
            const TomlTable& named = entry.with("model");
            const NicModel* model =
                named.has("model") ? &m_devices.requireNic(named.text("model"), named.placeOf("model")) : nullptr;
            const PciIndex pci = addDevice(entry, PciRole::Nic, model);
            Fabric fabric = model ? model->fabric.value_or(Fabric::InfiniBand) : Fabric::InfiniBand;
            if (entry.with("fabric").has("fabric"))
                fabric = fabricNames.read(entry.with("fabric"), "fabric");
            const Port port{.name = printable(entry.own.text("name")),
                            .number = m_node.nics.count(),
                            .megabits = entry.with("speed").optionalPortSpeed("speed"),
                            .gpuDirect = entry.with("gpudirect").optionalFlag("gpudirect")};
            if (!names.insert(port.name).second)
                throw entry.own.error("name",
                                      msg("Two NICs have the name \"{name}\".").with("name", excerpt(port.name)));
            m_node.nics.add({.pci = pci, .numa = m_node.pci[pci].numa, .fabric = fabric, .ports = {port}});
        }
    }

    const DeviceTable& m_devices;
    Node m_node;
    std::map<std::string, PciIndex> m_switches;
};

} // namespace

Node readDescription(const TomlTable& file, const DeviceTable& devices) {
    return DescriptionReader(devices).read(file);
}

} // namespace clustertune
