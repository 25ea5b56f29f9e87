#include "topology/description/reader.h"

#include "base/limits.h"
#include "topology/description/cpus.h"

#include <set>

namespace clustertune {
namespace {

using namespace description;
using Keys = std::vector<std::string_view>;

constexpr int newestFormat = 1;

/// One device of a list. What it does not set itself comes from the table that holds the list.
struct Entry {
    TomlTable own;
    TomlTable shared;

    const TomlTable& with(std::string_view key) const { return own.has(key) ? own : shared; }
    bool has(std::string_view key) const { return with(key).has(key); }
    std::string text(std::string_view key) const { return printable(with(key).textOr(key, "")); }
    std::optional<bool> flag(std::string_view key) const { return with(key).optionalFlag(key); }

    std::optional<int> number(std::string_view key, int lowest, int highest) const {
        return with(key).optionalInteger(key, lowest, highest);
    }

    std::optional<double> real(std::string_view key) const {
        return has(key) ? std::optional(with(key).real(key)) : std::nullopt;
    }

    std::optional<PciId> id(std::string_view key) const {
        const auto id = PciId::parse(text(key));
        if (has(key) && !id)
            throw with(key).error(
                key, msg("\"{id}\" is not a PCI id such as \"10de:20b0\".").with("id", excerpt(text(key))));
        return id;
    }
};

/// `keys` may stand on a device or beside the list, `ownKeys` only on a device and `groupKeys` only beside the list.
std::vector<Entry> entriesOf(const TomlTable& group, int limit, Keys keys, Keys ownKeys, Keys groupKeys = {}) {
    append(keys, Keys{"pcie", "pcie_gbs", "pcie_assumed", "nccl_speed", "lanes", "id", "subsystem"});
    append(ownKeys, Keys{"numa", "switch", "cpus", "address", "host_bridge"});
    append(ownKeys, keys);
    groupKeys.emplace_back("list");
    append(groupKeys, keys);
    group.allowOnly(groupKeys);
    auto entries = mapped(group.tables("list"), [&](const TomlTable& own) { return Entry{own, group}; });
    if (std::ssize(entries) > limit)
        throw group.error("list", msg("The list is longer than the limit of {limit}.").with("limit", limit));
    if (entries.empty() && !group.keys().empty() && !group.has("list"))
        throw group.error("list", msg("The key \"{key}\" is missing.").with("key", "list"));
    for (const Entry& entry : entries)
        entry.own.allowOnly(ownKeys);
    return entries;
}

PciLink readLink(const Entry& entry) {
    PciLink link{entry.real("pcie_gbs"), entry.number("lanes", 1, 255)};
    if (link.gbs == 0)
        link.gbs.reset();
    if (const auto slot = PciSlot::read(entry.with("pcie"), "pcie"); slot && !entry.own.has("pcie_gbs"))
        link = PciLink::in(*slot);
    if (entry.has("nccl_speed"))
        link.speedText = entry.text("nccl_speed");
    link.assumed = entry.flag("pcie_assumed").value_or(false);
    return link;
}

Port readPort(const Entry& entry, int position) {
    Port port{.name = printable(entry.own.text("name")),
              .number = entry.number("number", 0, limits::highestOsIndex).value_or(position),
              .portOnCard = entry.number("port", 0, limits::anyNumber).value_or(1),
              .megabits = entry.with("speed").optionalPortSpeed("speed"),
              .gpuDirect = entry.flag("gpudirect"),
              .collNet = entry.flag("collnet"),
              .forCollectives = entry.flag("collectives").value_or(true),
              .latencyUs = entry.real("latency_us").value_or(0),
              .rail = entry.number("rail", 0, limits::anyNumber),
              .plane = entry.number("plane", 0, limits::anyNumber),
              .speedAssumed = entry.flag("speed_assumed").value_or(false)};
    if (entry.has("speed_mbit"))
        port.megabits = entry.number("speed_mbit", 1, limits::anyNumber);
    if (entry.has("state"))
        port.state = portStateNames.read(entry.with("state"), "state");
    if (const auto card = entry.number("card", 0, limits::anyNumber))
        port.guid =
            static_cast<std::uint64_t>(limits::anyNumber) + 1 + *card; // Clear of the numbers that stand in for a GUID.
    return port;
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
        file.allowOnly({"format", "name", "summary", "sources", "guesses", "nccl_dump", "versions", "cpu", "switches",
                        "gpus", "nics", "cxl"});
        m_node.name = printable(file.textOr("name", ""));
        m_node.summary = printable(file.textOr("summary", ""));
        m_node.sources = mapped(file.texts("sources"), printable);
        m_node.isNcclDump = file.optionalFlag("nccl_dump").value_or(false);
        for (const std::string& guess : file.texts("guesses"))
            m_node.findings.push_back({"assumed-by-description", Severity::Note, Message::verbatim(printable(guess))});
        for (const TomlTable versions = file.table("versions"); const std::string& part : versions.keys())
            m_node.versions[printable(part)] = printable(versions.text(part));
        m_numaNodes = readCpus(file.table("cpu"), m_node);
        readSwitches(file.table("switches"));
        readGpus(file.table("gpus"));
        readNics(file.table("nics"));
        for (const Entry& entry : entriesOf(file.table("cxl"), limits::nics, {"memory"}, {}))
            m_node.pci[addDevice(entry, PciRole::CxlMemory, nullptr)].memory =
                entry.with("memory").optionalMemory("memory");
        return std::move(m_node);
    }

private:
    NumaIndex numaOf(const TomlTable& own) const {
        const auto numa = m_numaNodes.find(lowerCase(trimmed(own.text("numa"))));
        if (numa == m_numaNodes.end() || !m_node.numaNodes[numa->second].primary)
            throw own.error("numa", msg("The node has no NUMA node {name} that a device could hang on.")
                                        .with("name", excerpt(own.text("numa"))));
        return numa->second;
    }

    PciIndex switchNamed(const std::string& name, const TomlTable& own, std::string_view key) const {
        const auto found = m_switches.find(lowerCase(name));
        if (found == m_switches.end())
            throw own.error(key, msg("No switch named \"{name}\" is listed before this.").with("name", excerpt(name)));
        return found->second;
    }

    PciIndex addDevice(const Entry& entry, PciRole role, const DeviceModel* model) {
        const TomlTable& own = entry.own;
        PciDevice device{.role = role,
                         .busId = lowerCase(entry.text("address")),
                         .id = entry.id("id"),
                         .subsystem = entry.id("subsystem"),
                         .link = readLink(entry)};
        if (own.has("switch") == own.has("numa"))
            throw own.error("switch", msg("Say where this device hangs, with either \"numa\" or \"switch\"."));
        if (own.has("switch")) {
            device.hangBelow(m_node, switchNamed(own.text("switch"), own, "switch"));
        } else {
            device.hangOn(m_node, numaOf(own));
            device.hostBridge = entry.number("host_bridge", 0, limits::anyNumber);
        }
        if (own.has("cpus"))
            device.localCpus = readLocalCpus(own, device.numa);
        if (model && !device.id)
            device.id = model->ids.front();
        return m_node.pci.add(std::move(device));
    }

    /// Whole cores, though the list may name only one thread of each.
    CpuSet readLocalCpus(const TomlTable& own, NumaIndex numa) const {
        const auto listed = CpuSet::fromList(own.text("cpus"));
        const CpuSet& ofNuma = m_node.numaNodes[numa].cpus;
        if (!listed || listed->empty() || !(ofNuma.includes(*listed) || listed->includes(ofNuma)))
            throw own.error("cpus",
                            msg("The value of \"cpus\" must list CPUs of the device's NUMA node, which has {list}.")
                                .with("list", ofNuma.list()));
        CpuSet cpus;
        for (const Core& core : m_node.cores)
            if (listed->intersects(core.threads))
                cpus |= core.threads;
        return cpus;
    }

    void readSwitches(const TomlTable& group) {
        const auto entries = entriesOf(group, limits::nestingDepth, {}, {"name", "cabled_to"});
        for (const Entry& entry : entries) {
            const PciIndex index = addDevice(entry, PciRole::Switch, nullptr);
            if (!m_switches.emplace(lowerCase(entry.own.text("name")), index).second)
                throw entry.own.error(
                    "name",
                    msg("Two switches have the name \"{name}\".").with("name", excerpt(entry.own.text("name"))));
        }
        for (int position = 0; const Entry& entry : entries)
            m_node.pci[PciIndex(position++)].crossLinks =
                mapped(entry.own.texts("cabled_to"),
                       [&](const std::string& name) { return switchNamed(name, entry.own, "cabled_to"); });
    }

    Gpu readGpu(const Entry& entry) {
        const TomlTable& named = entry.with("model");
        const GpuModel* model =
            named.has("model") ? &m_devices.requireGpu(named.text("model"), named.placeOf("model")) : nullptr;
        Gpu gpu{.pci = addDevice(entry, PciRole::Gpu, model),
                .number = entry.number("number", 0, limits::highestOsIndex).value_or(m_node.gpus.count()),
                .rank = entry.number("rank", 0, limits::anyNumber),
                .inJob = entry.flag("in_job").value_or(true),
                .modelKey = model ? model->key : "",
                .modelName = entry.text("model_name"),
                .architecture = entry.text("architecture"),
                .computeUnits = entry.number("compute_units", 0, highestId),
                .memory = entry.with("memory").optionalMemory("memory"),
                .gpuDirect = entry.flag("gpudirect"),
                .c2cGbs = entry.real("c2c_gbs"),
                .units = entry.number("units", 1, limits::gpus).value_or(1),
                .partitions = readCpuList(entry.own, "partitions").numbers(),
                .linksElsewhere = entry.number("links_elsewhere", 0, limits::linksPerGpu).value_or(0)};
        if (entry.has("maker"))
            gpu.maker = gpuMakerNames.read(entry.with("maker"), "maker");
        else if (const auto id = m_node.pci[gpu.pci].id)
            gpu.maker = gpuMakerOf(*id);
        return gpu;
    }

    void readGpus(const TomlTable& group) {
        const Keys keys{"model",         "model_name", "maker",     "architecture", "memory",
                        "compute_units", "units",      "gpudirect", "c2c_gbs",      "in_job"};
        std::set<std::pair<GpuMaker, int>> numbers;
        for (const Entry& entry :
             entriesOf(group, limits::gpus, keys, {"number", "rank", "partitions", "links_elsewhere"}, {"links"})) {
            const Gpu& gpu = m_node.gpus[m_node.gpus.add(readGpu(entry))];
            if (!numbers.emplace(gpu.maker, gpu.number).second)
                throw entry.own.error("number", msg("Two GPUs have the number {number}.").with("number", gpu.number));
        }
        m_node.gpuLinksKnown = group.has("links");
        readLinks(group.table("links"));
    }

    /// By the position of a GPU in the list, and what is at the far end.
    using LinkCounts = std::map<std::tuple<GpuIndex, LinkTarget, GpuIndex>, int>;

    void readLinkRows(const TomlTable& links, LinkCounts& counts) const {
        const auto rowsOf = [&](std::string_view key, size_t gpusPerRow) {
            auto rows = links.integerRows(key, gpusPerRow + 1);
            for (const auto& row : rows)
                if (std::max(row[0], row[gpusPerRow - 1]) >= m_node.gpus.count() || row.back() > limits::linksPerGpu ||
                    (key == "pairs" && row[0] == row[1]))
                    throw links.error(
                        key,
                        gpusPerRow == 2
                            ? msg("Each pair must be two different GPUs of the list, counted from 0, and a number of links.")
                            : msg("Each row must be a GPU of the list, counted from 0, and a number of links."));
            return rows;
        };
        for (const auto& row : rowsOf("pairs", 2)) {
            counts[{GpuIndex(row[0]), LinkTarget::Gpu, GpuIndex(row[1])}] = row[2];
            counts[{GpuIndex(row[1]), LinkTarget::Gpu, GpuIndex(row[0])}] = row[2];
        }
        for (const auto& row : rowsOf("one_way", 2))
            counts[{GpuIndex(row[0]), LinkTarget::Gpu, GpuIndex(row[1])}] = row[2];
        for (const auto& row : rowsOf("switch_links", 1))
            counts[{GpuIndex(row[0]), LinkTarget::Switch, {}}] = row[1];
        for (const auto& row : rowsOf("cpu_links", 1))
            counts[{GpuIndex(row[0]), LinkTarget::Cpu, {}}] = row[1];
    }

    void readLinks(const TomlTable& links) {
        links.allowOnly(
            {"to_switch", "to_cpu", "all_pairs", "pairs", "one_way", "switch_links", "cpu_links", "gbs", "assumed"});
        const auto countOf = [&](std::string_view key) {
            return links.optionalInteger(key, 0, limits::linksPerGpu).value_or(0);
        };
        LinkCounts counts;
        const int allPairs = countOf("all_pairs");
        for (const GpuIndex from : m_node.gpus.indices()) {
            for (const GpuIndex to : m_node.gpus.indices())
                counts[{from, LinkTarget::Gpu, to}] = from == to ? 0 : allPairs;
            counts[{from, LinkTarget::Switch, {}}] = countOf("to_switch");
            counts[{from, LinkTarget::Cpu, {}}] = countOf("to_cpu");
        }
        readLinkRows(links, counts);
        const double gbsEach = links.has("gbs") ? links.real("gbs") : 0;
        const bool assumed = links.optionalFlag("assumed").value_or(false);
        for (const auto& [ends, count] : counts)
            if (const auto& [from, target, to] = ends; count > 0)
                m_node.gpuLinks.push_back(
                    {from, target, to, count, gbsEach > 0 ? std::optional(count * gbsEach) : std::nullopt, assumed});
    }

    Nic readNic(const Entry& entry) {
        const TomlTable& named = entry.with("model");
        const NicModel* model =
            named.has("model") ? &m_devices.requireNic(named.text("model"), named.placeOf("model")) : nullptr;
        Nic nic{.fabric = model ? model->fabric.value_or(Fabric::InfiniBand) : Fabric::InfiniBand};
        if (entry.flag("virtual") != true)
            nic.pci = addDevice(entry, PciRole::Nic, model);
        nic.numa = nic.pci ? m_node.pci[*nic.pci].numa : numaOf(entry.own);
        if (entry.has("fabric"))
            nic.fabric = fabricNames.read(entry.with("fabric"), "fabric");
        return nic;
    }

    void readNics(const TomlTable& group) {
        const Keys sharedByPorts{"speed",       "speed_mbit", "speed_assumed", "gpudirect", "state", "collnet",
                                 "collectives", "latency_us", "rail",          "plane",     "port"};
        const Keys ofOnePort{"name", "number", "card"};
        Keys keys{"model", "fabric", "virtual"};
        append(keys, sharedByPorts);
        Keys ownKeys{"ports"};
        append(ownKeys, ofOnePort);
        Keys portKeys = ofOnePort;
        append(portKeys, sharedByPorts);

        std::set<std::pair<std::string, int>> names;
        std::set<int> numbers;
        for (const Entry& entry : entriesOf(group, limits::nics, keys, ownKeys)) {
            Nic nic = readNic(entry);
            for (const TomlTable& own : entry.own.has("ports") ? entry.own.tables("ports") : std::vector{entry.own}) {
                if (entry.own.has("ports"))
                    own.allowOnly(portKeys);
                const Port& port = nic.ports.emplace_back(readPort({own, group}, static_cast<int>(numbers.size())));
                if (!port.name.empty() && !names.emplace(port.name, port.portOnCard).second)
                    throw own.error("name", msg("Two NICs have the name \"{name}\".").with("name", excerpt(port.name)));
                if (!numbers.insert(port.number).second)
                    throw own.error("number", msg("Two ports have the number {number}.").with("number", port.number));
            }
            if (entry.own.has("ports"))
                refusePortKeys(entry.own, portKeys);
            m_node.nics.add(std::move(nic));
        }
    }

    static void refusePortKeys(const TomlTable& nic, const Keys& portKeys) {
        for (const std::string_view key : portKeys)
            if (nic.has(key))
                throw nic.error(key, msg("With \"ports\", the key \"{key}\" belongs to each port.").with("key", key));
    }

    const DeviceTable& m_devices;
    Node m_node;
    NumaNames m_numaNodes;
    std::map<std::string, PciIndex> m_switches;
};

} // namespace

Node readDescription(const TomlTable& file, const DeviceTable& devices) {
    return DescriptionReader(devices).read(file);
}

} // namespace clustertune
