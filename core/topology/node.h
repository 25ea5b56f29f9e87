#pragma once

#include "base/cpu_set.h"
#include "base/finding.h"
#include "base/object_id.h"
#include "base/units.h"
#include "catalogue/hardware.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

/// One model of a node for every file format. What a file does not say is an empty optional, set or string; what we
/// fill in afterwards is recorded in Node::findings.
namespace clustertune {

enum class NodeFormat : std::uint8_t { Hwloc, NcclXml, Description, NvidiaSmi, HostReport };
inline constexpr Names<NodeFormat, 5> nodeFormatNames{{"hwloc", "nccl", "description", "nvidia-smi", "host-report"}};

struct Processor {
    CpuMaker maker = CpuMaker::Unknown;
    std::optional<int> family; ///< As the file gives it. NCCL writes AMD's 23 as 143.
    std::optional<int> model;
    std::string name;

    /// The family as /proc/cpuinfo shows it.
    std::optional<int> cpuidFamily() const;
};

struct Package {
    std::optional<int> osIndex;
    CpuSet cpus;
};

enum class MemoryKind : std::uint8_t { Dram, HighBandwidth, Gpu, Cxl, Other };
inline constexpr Names<MemoryKind, 5> memoryKindNames{{"dram", "hbm", "gpu", "cxl", "other"}};

struct NumaNode {
    std::optional<int> osIndex;
    CpuSet cpus; ///< Those that it is local to.
    std::optional<Bytes> memory;
    std::optional<PackageIndex> package;
    MemoryKind kind = MemoryKind::Dram;
    bool primary = true; ///< False for further memory, such as HBM, beside the node that holds the CPUs.
};

struct Cache {
    int level = 0;
    std::optional<Bytes> size;
    CpuSet cpus;
};

struct Core {
    CpuSet threads;
    std::optional<int> performanceClass; ///< On hybrid processors; higher is faster.
};

/// The link from a PCI device to its parent.
struct PciLink {
    std::optional<double> gbs; ///< One direction.
    std::optional<int> lanes;
    std::optional<std::string> speedText; ///< From NCCL's XML, where the spelling decides the rate that NCCL takes.
    bool assumed = false;

    static PciLink in(const PciSlot& slot) { return {slot.gbs(), slot.lanes}; }
    /// Where the file gives only the rate, the widest slot that has it. Nothing if the rate is unknown or no slot's.
    std::optional<PciSlot> slot() const;
    /// Whether lstopo may have caught a GPU that saves power, which keeps all lanes at the first or second generation.
    bool mayBeIdle() const;
};

struct Node;

enum class PciRole : std::uint8_t { Switch, Gpu, Nic, GpuSwitch, CxlMemory, Other, Removed };

/// A device or a whole switch. Root ports and a switch's downstream ports are not listed.
struct PciDevice {
    PciRole role = PciRole::Other;
    std::string busId; ///< Not unique: virtual machines repeat them.
    std::optional<PciId> id;
    std::optional<PciId> subsystem;
    PciLink link;
    std::optional<PciIndex> parent; ///< Always earlier in the list. Nothing if it hangs on the CPU.
    NumaIndex numa;
    CpuSet localCpus;                 ///< May be fewer than those of the NUMA node: one L3 cache on Frontier.
    std::vector<PciIndex> crossLinks; ///< Switches that this switch is cabled to directly.
    std::optional<int> hostBridge;    ///< Devices on one host bridge have the same number.
    std::optional<Bytes> memory;      ///< Of CXL memory.

    void hangOn(const Node& node, NumaIndex where);
    void hangBelow(const Node& node, PciIndex where);
};

struct Gpu {
    PciIndex pci;
    int number = 0; ///< As nvidia-smi, rocm-smi or Level Zero count whole GPUs.
    std::optional<int> rank;
    bool inJob = true;
    GpuMaker maker = GpuMaker::Unknown;
    std::string modelKey; ///< The row of the device table.
    std::string modelName;
    std::string architecture; ///< "sm80", "gfx90a"
    std::optional<int> computeUnits;
    std::optional<Bytes> memory;
    bool unifiedMemory = false;
    std::optional<bool> gpuDirect;
    std::optional<double> c2cGbs;
    int units = 1;               ///< Tiles or partitions.
    std::vector<int> partitions; ///< ROCm's numbers, which count partitions instead of GPUs when there are any.
    std::vector<std::string> osNames;
    int linksElsewhere = 0; ///< To GPUs that the file does not list.

    /// 80 for "sm80"; nothing for other makers.
    std::optional<int> computeCapability() const;
};

enum class LinkTarget : std::uint8_t { Gpu, Switch, Cpu };

/// One direction of NVLink, xGMI or Xe Link, as the GPU at its start lists it.
struct GpuLink {
    GpuIndex from;
    LinkTarget target = LinkTarget::Gpu;
    GpuIndex to; ///< Only for LinkTarget::Gpu.
    int count = 1;
    std::optional<double> gbs; ///< All of them together, nominal.
    bool assumed = false;
};

enum class PortState : std::uint8_t { Unknown, Up, Down };
inline constexpr Names<PortState, 3> portStateNames{{"unknown", "up", "down"}};

struct Port {
    std::string name;
    int number = 0; ///< Among all ports of the node: NCCL's `dev`.
    int portOnCard = 1;
    std::optional<int> megabits;
    PortState state = PortState::Unknown;
    std::optional<bool> gpuDirect;
    std::optional<bool> collNet;
    bool forCollectives = true;
    std::optional<std::uint64_t> guid;
    double latencyUs = 0;
    std::optional<int> rail;
    std::optional<int> plane;
    bool speedAssumed = false;
};

/// One PCI function, or the interfaces of a NUMA node that have no PCI device.
struct Nic {
    std::optional<PciIndex> pci;
    NumaIndex numa;
    Fabric fabric = Fabric::Ethernet;
    std::string modelName;
    std::vector<Port> ports;
};

struct PortId {
    NicIndex nic;
    int position = 0;

    auto operator<=>(const PortId&) const = default;
};

struct Node {
    std::string name;
    std::string summary;
    std::string hostName;
    std::vector<std::string> sources;
    NodeFormat format = NodeFormat::Description;
    std::map<std::string, std::string> versions; ///< Of the kernel, drivers and firmware.

    Processor processor;
    IndexedList<PackageIndex, Package> packages;
    IndexedList<NumaIndex, NumaNode> numaNodes; ///< Never empty.
    IndexedList<CacheIndex, Cache> caches;
    IndexedList<CoreIndex, Core> cores; ///< Neighbours in the machine are neighbours here.
    bool coresAssumed = false;
    CpuSet unavailableCpus; ///< Offline, or outside the cgroup in which the file was made.
    CpuSet reservedCpus;    ///< The site keeps their cores for the system.

    /// These three keep the order of an NCCL file, by which NCCL breaks ties. From other files, GPUs and NICs come
    /// in the order of their numbers.
    IndexedList<PciIndex, PciDevice> pci;
    IndexedList<GpuIndex, Gpu> gpus;
    IndexedList<NicIndex, Nic> nics;

    std::vector<GpuLink> gpuLinks;
    bool gpuLinksKnown = false;
    bool isNcclDump = false; ///< The library wrote the file, so it lists just the GPUs, ports and links in use.

    Findings findings;

    const Port& port(PortId id) const { return nics[id.nic].ports[id.position]; }
    Port& port(PortId id) { return nics[id.nic].ports[id.position]; }
    const PciDevice& deviceOf(GpuIndex gpu) const { return pci[gpus[gpu].pci]; }
    /// That of a switch, a GPU or a NIC.
    std::optional<PciIndex> pciOf(ObjectId object) const;
    /// The GPU or NIC at this place in the PCI tree, or else the PCI device itself.
    ObjectId objectAt(PciIndex index) const;
    std::vector<PciIndex> devicesOf(PciRole role) const;
    std::vector<PciIndex> switches() const { return devicesOf(PciRole::Switch); }
    /// Nearest first.
    std::vector<PciIndex> switchesAbove(std::optional<PciIndex> device) const;
    /// Puts a GPU or NIC into another place, which may be below any switch.
    void replaceDevice(PciIndex index, PciDevice moved);
    /// Throws InputError if these cannot be CPUs of the node.
    void requireReservable(const CpuSet& wanted) const;
    CpuSet cpus() const;
    std::optional<Bytes> memory() const;
    /// The GPUs that get ranks, by number.
    std::vector<GpuIndex> jobGpus() const;
    std::vector<PortId> ports() const;
    /// Its name, or the PCI address if the file has none.
    std::string portLabel(PortId id) const;
    const GpuLink* findLink(GpuIndex from, LinkTarget target, GpuIndex to = {}) const;
    /// The links from `a` to `b`, directly or through the NVSwitch.
    int linksBetween(GpuIndex a, GpuIndex b) const;
};

/// InfiniBand, Omni-Path, Slingshot and EFA: the adapters that `show` counts as NICs.
bool isFabricAdapter(Fabric fabric);

} // namespace clustertune
