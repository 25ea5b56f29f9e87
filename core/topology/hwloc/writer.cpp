#include "topology/hwloc/writer.h"

#include "topology/hwloc/io_writer.h"
#include "topology/hwloc/schema.h"
#include "topology/outline.h"
#include "topology/readers/hardware_kinds.h"

namespace clustertune::hwloc {
namespace {

/// Of objects with the same CPUs, an earlier type holds a later one.
enum class Type : std::uint8_t { Machine, Package, Group, L3Cache, L2Cache, L1Cache, Core, Pu };
constexpr Names<Type, 8> typeNames{{"Machine", "Package", "Group", "L3Cache", "L2Cache", "L1Cache", "Core", "PU"}};

struct Object {
    Type type = Type::Machine;
    CpuSet cpus;
    std::optional<int> osIndex;
    std::optional<Bytes> cacheSize;
    std::vector<NumaIndex> memory;
    std::vector<Outline> devices;
    std::vector<Object> children;

    /// The highest that has just these CPUs or, if there is none, the lowest that has them among others.
    Object& holderOf(const CpuSet& wanted) {
        const bool exact = cpus == wanted && type != Type::Machine;
        Object* child = exact ? nullptr : findFirst(children, [&](const Object& one) {
            return one.type != Type::Pu && one.cpus.includes(wanted);
        });
        return child ? child->holderOf(wanted) : *this;
    }

    /// Objects must come largest first. One that straddles others cannot be in a tree, and is left out.
    void insert(Object object) {
        if (Object* child = findFirst(children, [&](const Object& one) { return one.cpus.intersects(object.cpus); })) {
            if (child->cpus.includes(object.cpus))
                child->insert(std::move(object));
            return;
        }
        const auto place = std::ranges::upper_bound(children, object.cpus.first(), {},
                                                    [](const Object& one) { return one.cpus.first(); });
        children.insert(place, std::move(object));
    }
};

class Writer {
public:
    explicit Writer(const Node& node) : m_node(node), m_io(node, m_xml), m_root{Type::Machine, node.cpus(), 0} {
        CpuSet taken;
        for (const NumaNode& numa : node.numaNodes)
            taken.add(numa.osIndex.value_or(0));
        // hwloc needs a number for each, and none twice.
        CpuSet used;
        for (const NumaNode& numa : node.numaNodes) {
            const int wanted = numa.osIndex.value_or(0);
            const bool free =
                !used.has(wanted) && (numa.osIndex || !contains(mapped(node.numaNodes, &NumaNode::osIndex), 0));
            used.add(m_numaNumbers[m_numaNumbers.add(free ? wanted : (taken | used).numbers().back() + 1)]);
        }
    }

    std::string write() && {
        buildTree();
        m_xml.open("topology", {{"version", "2.0"}});
        writeObject(m_root, {});
        m_io.writeMatrix();
        writeCpuKinds();
        m_xml.close();
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!DOCTYPE topology SYSTEM \"hwloc2.dtd\">\n" + m_xml.text();
    }

private:
    std::vector<Object> cpuObjects() const {
        std::vector<Object> objects = mapped(m_node.packages, [](const Package& package) {
            return Object{Type::Package, package.cpus, package.osIndex};
        });
        for (const Cache& cache : m_node.caches)
            objects.push_back(
                {static_cast<Type>(static_cast<int>(Type::Core) - cache.level), cache.cpus, {}, cache.size});
        for (const CoreIndex core : m_node.cores.indices()) {
            const CpuSet& threads = m_node.cores[core].threads;
            if (!m_node.coresAssumed)
                objects.push_back({Type::Core, threads, core.value()});
            for (const int cpu : threads.numbers())
                objects.push_back({Type::Pu, {cpu}, cpu});
        }
        // Memory and devices need an object that has just their CPUs.
        std::vector<CpuSet> homes = mapped(m_node.numaNodes, &NumaNode::cpus);
        append(homes, mapped(m_node.pci, &PciDevice::localCpus));
        for (const CpuSet& cpus : homes)
            if (!cpus.empty() && cpus != m_root.cpus && m_root.cpus.includes(cpus) &&
                std::ranges::none_of(objects,
                                     [&](const Object& one) { return one.type != Type::Pu && one.cpus == cpus; }))
                objects.push_back({Type::Group, cpus});
        return objects;
    }

    void buildTree() {
        std::vector<Object> objects = cpuObjects();
        std::ranges::stable_sort(objects, {},
                                 [](const Object& object) { return std::pair(-object.cpus.count(), object.type); });
        for (Object& object : objects)
            m_root.insert(std::move(object));
        const DeviceTrees trees = deviceTreesOf(m_node, {.withCxl = true});
        std::vector<Object> withoutCpus;
        for (const NumaIndex numa : m_node.numaNodes.indices()) {
            const CpuSet& cpus = m_node.numaNodes[numa].cpus;
            if (cpus.empty()) {
                withoutCpus.push_back({.type = Type::Group, .memory = {numa}, .devices = trees[numa]});
                continue;
            }
            m_root.holderOf(cpus).memory.push_back(numa);
            for (const Outline& part : trees[numa])
                if (const auto pci = m_node.pciOf(part.object))
                    m_root.holderOf(m_node.pci[*pci].localCpus.empty() ? cpus : m_node.pci[*pci].localCpus)
                        .devices.push_back(part);
        }
        append(m_root.children, withoutCpus);
    }

    CpuSet numbersOf(const std::vector<NumaIndex>& memory) const {
        return CpuSet(mapped(memory, [&](NumaIndex numa) { return m_numaNumbers[numa]; }));
    }

    CpuSet memoryWithin(const Object& object) const {
        CpuSet numbers = numbersOf(object.memory);
        for (const Object& child : object.children)
            numbers |= memoryWithin(child);
        return numbers;
    }

    XmlText::Attributes attributesOf(std::string type, std::optional<int> osIndex, const CpuSet& cpus,
                                     const CpuSet& nodes) {
        const bool root = type == typeNames.of(Type::Machine);
        return {{"type", std::move(type)},
                {"os_index", numberText(osIndex)},
                {"cpuset", cpus.maskWords()},
                {"complete_cpuset", (root ? cpus | m_node.unavailableCpus : cpus).maskWords()},
                {"allowed_cpuset", root ? cpus.maskWords() : ""},
                {"nodeset", nodes.maskWords()},
                {"complete_nodeset", nodes.maskWords()},
                {"allowed_nodeset", root ? nodes.maskWords() : ""},
                {"gp_index", m_io.nextIndex()}};
    }

    void writeHostInfos() {
        const Processor& cpu = m_node.processor;
        const auto [vendor, architecture] = vendorAndArchitectureOf(cpu.maker);
        m_io.info("HostName", m_node.hostName);
        m_io.info("Architecture", architecture);
        m_io.info("CPUVendor", vendor);
        m_io.info("CPUFamilyNumber", numberText(cpu.cpuidFamily()));
        m_io.info("CPUModelNumber", numberText(cpu.model));
        m_io.info("CPUModel", cpu.name);
        for (const auto& [part, name] : versionInfos)
            if (const auto version = m_node.versions.find(part); version != m_node.versions.end())
                m_io.info(name, version->second);
    }

    void writeMemory(const Object& holder) {
        const std::map<MemoryKind, std::string> subtypes{
            {MemoryKind::HighBandwidth, "HBM"}, {MemoryKind::Gpu, "GPUMemory"}, {MemoryKind::Cxl, "CXL-DRAM"}};
        auto memory = holder.memory;
        std::ranges::sort(memory, {}, [&](NumaIndex numa) { return m_numaNumbers[numa]; });
        for (const NumaIndex index : memory) {
            const NumaNode& numa = m_node.numaNodes[index];
            auto attributes = attributesOf("NUMANode", m_numaNumbers[index], holder.cpus, {m_numaNumbers[index]});
            attributes.emplace_back("subtype", subtypes.contains(numa.kind) ? subtypes.at(numa.kind) : "");
            attributes.emplace_back("local_memory", numberText(numa.memory));
            m_xml.leaf("object", attributes);
        }
    }

    void writeObject(const Object& object, const CpuSet& memoryAbove) {
        auto attributes = attributesOf(typeNames.of(object.type), object.osIndex, object.cpus,
                                       (object.cpus.empty() ? CpuSet() : memoryAbove) | memoryWithin(object));
        if (object.type >= Type::L3Cache && object.type <= Type::L1Cache)
            append(attributes, XmlText::Attributes{{"cache_size", std::to_string(object.cacheSize.value_or(0))},
                                                   {"depth", std::to_string(static_cast<int>(Type::Core) -
                                                                            static_cast<int>(object.type))},
                                                   {"cache_type", object.type == Type::L1Cache ? "1" : "0"}});
        if (object.type == Type::Pu) {
            m_xml.leaf("object", attributes);
            return;
        }
        m_xml.open("object", attributes);
        if (object.type == Type::Machine)
            writeHostInfos();
        writeMemory(object);
        for (const Object& child : object.children)
            writeObject(child, memoryAbove | numbersOf(object.memory));
        m_io.writeTrees(object.devices);
        m_xml.close();
    }

    void writeCpuKinds() {
        std::map<int, CpuSet> kinds;
        for (const Core& core : m_node.cores)
            if (core.performanceClass)
                kinds[*core.performanceClass] |= core.threads;
        for (const auto& [efficiency, cpus] : kinds)
            m_xml.leaf("cpukind", {{"cpuset", cpus.maskWords()}, {"forced_efficiency", std::to_string(efficiency)}});
    }

    const Node& m_node;
    XmlText m_xml;
    IoWriter m_io;
    Object m_root;
    IndexedList<NumaIndex, int> m_numaNumbers;
};

} // namespace

std::string writeXml(const Node& node) {
    if (node.cores.empty())
        throw InputError(msg("hwloc XML needs the node's CPUs, and the file lists none; add them with --with."));
    return Writer(node).write();
}

} // namespace clustertune::hwloc
