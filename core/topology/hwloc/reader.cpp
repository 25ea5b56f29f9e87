#include "topology/hwloc/reader.h"

#include "topology/hwloc/check.h"
#include "topology/hwloc/devices.h"
#include "topology/hwloc/library.h"
#include "topology/hwloc/objects.h"
#include "topology/hwloc/rewrite.h"
#include "topology/hwloc/schema.h"
#include "topology/readers/hardware_kinds.h"

#include <span>

namespace clustertune::hwloc {
namespace {

std::optional<int> osIndexOf(hwloc_obj_t object) {
    const auto number = static_cast<int>(object->os_index);
    return number >= 0 ? std::optional(number) : std::nullopt;
}

Processor readProcessor(hwloc_topology_t topology) {
    hwloc_obj_t root = hwloc_get_root_obj(topology);
    const auto packages = objectsOf(topology, HWLOC_OBJ_PACKAGE);
    const auto info = [&](const char* name) {
        for (hwloc_obj_t package : packages)
            if (std::string value = infoOf(package, name); !value.empty())
                return value;
        return infoOf(root, name);
    };
    const auto number = [&](const char* name) {
        const auto value = parseInteger(info(name));
        return value && *value >= 0 && *value <= 0xffff ? std::optional(static_cast<int>(*value)) : std::nullopt;
    };
    return {cpuMakerOf(info("CPUVendor"), info("Architecture")), number("CPUFamilyNumber"), number("CPUModelNumber"),
            info("CPUModel")};
}

/// For each of hwloc's kinds of CPU, slowest first. Those tell apart even equal cores whose top speeds differ a little.
std::vector<int> performanceClasses(hwloc_topology_t topology) {
    constexpr double sameSpeed = 1.1;
    std::vector<int> classes;
    std::map<std::string, std::string> slower;
    for (int kind = 0; kind < hwloc_cpukinds_get_nr(topology, 0); ++kind) {
        unsigned count = 0;
        hwloc_info_s* list = nullptr;
        hwloc_cpukinds_get_info(topology, kind, nullptr, nullptr, &count, &list, 0);
        std::map<std::string, std::string> facts;
        for (const hwloc_info_s& info : std::span(list, count))
            facts[info.name] = info.value;
        const auto [low, high] = std::minmax(
            {parseInteger(slower["FrequencyMaxMHz"]).value_or(0), parseInteger(facts["FrequencyMaxMHz"]).value_or(0)});
        const bool alike =
            facts["CoreType"] == slower["CoreType"] && static_cast<double>(high) < sameSpeed * static_cast<double>(low);
        classes.push_back(classes.empty() ? 0 : classes.back() + static_cast<int>(!alike));
        slower = std::move(facts);
    }
    return classes;
}

void readCores(hwloc_topology_t topology, Node& node) {
    // By PU, because a Core object may be missing above some or all of them.
    hwloc_obj_t previous = nullptr;
    const std::vector<int> classes = performanceClasses(topology);
    const bool hybrid = !classes.empty() && classes.back() > 0;
    for (hwloc_obj_t pu : objectsOf(topology, HWLOC_OBJ_PU)) {
        hwloc_obj_t core = hwloc_get_ancestor_obj_by_type(topology, HWLOC_OBJ_CORE, pu);
        if (core && core == previous)
            continue;
        previous = core;
        node.coresAssumed = node.coresAssumed || !core;
        const int kind = hybrid ? hwloc_cpukinds_get_by_cpuset(topology, pu->cpuset, 0) : -1;
        node.cores.add({toSet((core ? core : pu)->cpuset), kind >= 0 ? std::optional(classes.at(kind)) : std::nullopt});
    }
    if (node.coresAssumed)
        node.findings.push_back(
            {"assumed-cores", Severity::Note,
             msg("The file does not group its CPUs into cores, so each CPU is taken to be a core.")});
}

MemoryKind memoryKindOf(hwloc_obj_t numa) {
    const std::string label = numa->subtype ? numa->subtype : infoOf(numa, "Type");
    if (label == "MCDRAM" || label == "HBM")
        return MemoryKind::HighBandwidth;
    if (label == "GPUMemory")
        return MemoryKind::Gpu;
    if (label.starts_with("CXL") || !infoOf(numa, "CXLDevice").empty())
        return MemoryKind::Cxl;
    return label.empty() || label == "DRAM" ? MemoryKind::Dram : MemoryKind::Other;
}

/// hwloc gives further memory the CPUs that it is near, so several NUMA nodes may claim a CPU. Linux puts the CPU
/// into the plain one with the fewest CPUs, and among equals into the first.
void markFurtherMemory(Node& node) {
    auto candidates = toVector(node.numaNodes.indices());
    std::ranges::stable_sort(candidates, {}, [&](NumaIndex index) {
        return std::pair(node.numaNodes[index].kind, node.numaNodes[index].cpus.count());
    });
    CpuSet taken;
    for (const NumaIndex index : candidates) {
        NumaNode& numa = node.numaNodes[index];
        numa.primary = numa.cpus.empty() ? numa.kind == MemoryKind::Dram : !taken.includes(numa.cpus);
        if (!numa.primary && numa.kind == MemoryKind::Dram)
            numa.kind = MemoryKind::Other;
        taken |= numa.cpus;
    }
}

void readMemory(hwloc_topology_t topology, Node& node) {
    for (hwloc_obj_t object : objectsOf(topology, HWLOC_OBJ_NUMANODE)) {
        NumaNode numa{osIndexOf(object), toSet(object->cpuset), object->attr->numanode.local_memory};
        numa.kind = memoryKindOf(object);
        for (const PackageIndex package : node.packages.indices())
            if (!numa.cpus.empty() && node.packages[package].cpus.includes(numa.cpus))
                numa.package = package;
        node.numaNodes.add(std::move(numa));
    }
    // A node may have no memory of its own, but a machine without any is one whose sizes were not recorded.
    if (std::ranges::all_of(node.numaNodes, [](const NumaNode& numa) { return numa.memory == 0; }))
        for (NumaNode& numa : node.numaNodes)
            numa.memory.reset();
    markFurtherMemory(node);
}

void readCpuSide(hwloc_topology_t topology, Node& node) {
    for (hwloc_obj_t package : objectsOf(topology, HWLOC_OBJ_PACKAGE))
        if (CpuSet cpus = toSet(package->cpuset); !cpus.empty())
            node.packages.add({osIndexOf(package), std::move(cpus)});
    for (const hwloc_obj_type_t type : {HWLOC_OBJ_L3CACHE, HWLOC_OBJ_L2CACHE, HWLOC_OBJ_L1CACHE})
        for (hwloc_obj_t cache : objectsOf(topology, type))
            if (const Bytes size = cache->attr->cache.size; hwloc_bitmap_iszero(cache->cpuset) == 0)
                node.caches.add({static_cast<int>(cache->attr->cache.depth),
                                 size > 0 ? std::optional(size) : std::nullopt, toSet(cache->cpuset)});
    readCores(topology, node);
    readMemory(topology, node);
    node.unavailableCpus = toSet(hwloc_get_root_obj(topology)->complete_cpuset) - node.cpus();
}

} // namespace

Node readXml(const XmlFile& xml) {
    const Topology topology = load(rewrite(xml, check(xml)));
    if (!topology)
        throw xml.error({}, msg("hwloc cannot make a machine of the objects in this file."));
    Node node;
    node.format = NodeFormat::Hwloc;
    node.hostName = infoOf(hwloc_get_root_obj(topology.get()), "HostName");
    for (const auto& [part, info] : versionInfos)
        if (std::string version = infoOf(hwloc_get_root_obj(topology.get()), info); !version.empty())
            node.versions[part] = std::move(version);
    node.processor = readProcessor(topology.get());
    readCpuSide(topology.get(), node);
    readDevices(topology.get(), node);
    return node;
}

} // namespace clustertune::hwloc
