#include "topology/hwloc/devices.h"

#include "base/limits.h"
#include "topology/hwloc/library.h"
#include "topology/hwloc/objects.h"
#include "topology/readers/hardware_kinds.h"

#include <map>
#include <set>

#include <fmt/format.h>

namespace clustertune::hwloc {
namespace {

std::string nameOf(hwloc_obj_t object) {
    return object->name ? printable(object->name) : std::string();
}

/// Tiles are OS devices inside an OS device.
std::vector<hwloc_obj_t> osDevicesOf(hwloc_obj_t parent) {
    std::vector<hwloc_obj_t> devices;
    for (hwloc_obj_t child : ioChildrenOf(parent)) {
        devices.push_back(child);
        append(devices, osDevicesOf(child));
    }
    return devices;
}

/// 4 and 5 for "rsmi4" and "rsmi5".
std::vector<int> numbersAfter(std::string_view prefix, const std::vector<std::string>& names) {
    CpuSet numbers;
    for (const std::string_view name : names)
        if (const auto number = name.starts_with(prefix) ? parseInteger(name.substr(prefix.size())) : std::nullopt)
            if (*number >= 0 && *number <= limits::highestOsIndex)
                numbers.add(static_cast<int>(*number));
    return numbers.numbers();
}

std::string firstInfo(const std::vector<hwloc_obj_t>& devices, std::initializer_list<const char*> names) {
    for (const char* name : names)
        for (hwloc_obj_t device : devices)
            if (std::string value = infoOf(device, name); !value.empty())
                return value;
    return {};
}

/// Infos count in KiB, whether or not they say so.
std::optional<Bytes> sizeIn(const std::string& info) {
    return parseMemory(info.ends_with("KiB") ? info : info + "KiB");
}

bool isGpu(hwloc_obj_t device, PciId id) {
    if (!isGpuClass(device->attr->pcidev.class_id))
        return false;
    // An Intel display chip counts only if Level Zero can compute on it.
    const GpuMaker maker = gpuMakerOf(id);
    return maker == GpuMaker::Nvidia || maker == GpuMaker::Amd ||
           !numbersAfter("ze", mapped(osDevicesOf(device), nameOf)).empty();
}

/// hwloc labels an NVSwitch even where it could not read the chip's ids.
bool isGpuSwitch(hwloc_obj_t device, PciId id) {
    return (device->subtype && std::string_view(device->subtype) == "NVSwitch") ||
           (device->attr->pcidev.class_id == 0x0680 && gpuMakerOf(id) == GpuMaker::Nvidia);
}

Gpu readGpu(hwloc_obj_t device, PciIndex pci, PciId id) {
    const auto osDevices = osDevicesOf(device);
    Gpu gpu{.pci = pci, .maker = gpuMakerOf(id), .osNames = mapped(osDevices, nameOf)};
    gpu.modelName = firstInfo(osDevices, {"GPUModel", "LevelZeroModel"});
    const auto partitions = numbersAfter("rsmi", gpu.osNames);
    const auto tiles = std::ranges::count_if(gpu.osNames, [](const std::string& name) {
        return name.starts_with("ze") && name.find('.') != std::string::npos;
    });
    gpu.units = static_cast<int>(
        std::max({std::ptrdiff_t{1}, tiles, std::ssize(partitions), std::ssize(numbersAfter("ze", gpu.osNames))}));
    if (partitions.size() > 1)
        gpu.partitions = partitions;

    // With several units the size may be that of one of them.
    const std::string size = firstInfo(osDevices, {"CUDAGlobalMemorySize", "RSMIVRAMSize", "OpenCLGlobalMemorySize"});
    if (gpu.units == 1)
        gpu.memory = sizeIn(size);
    return gpu;
}

std::vector<Port> readVerbsPorts(hwloc_obj_t device) {
    std::vector<Port> ports;
    for (int number = 1;; ++number) {
        const std::string state = infoOf(device, fmt::format("Port{}State", number).c_str());
        if (state.empty() && number > 1)
            return ports;
        Port& port = ports.emplace_back(Port{.name = nameOf(device), .portOnCard = number});
        if (!state.empty()) // 4 is ACTIVE; a port in any other state carries no traffic.
            port.state = state == "4" ? PortState::Up : PortState::Down;
    }
}

Nic readNic(hwloc_obj_t device, Nic nic) {
    const auto ofType = [&](hwloc_obj_osdev_type_t type) {
        return filtered(osDevicesOf(device), [&](hwloc_obj_t os) { return os->attr->osdev.type == type; });
    };
    for (hwloc_obj_t verbs : ofType(HWLOC_OBJ_OSDEV_OPENFABRICS))
        append(nic.ports, readVerbsPorts(verbs));
    if (!nic.ports.empty())
        nic.fabric = nic.fabric == Fabric::Ethernet ? Fabric::Roce : nic.fabric;
    else if (nic.fabric != Fabric::InfiniBand) // Its "ib0" is no name for UCX or NCCL.
        nic.ports = mapped(ofType(HWLOC_OBJ_OSDEV_NETWORK), [](hwloc_obj_t os) { return Port{.name = nameOf(os)}; });
    if (nic.ports.empty())
        nic.ports.emplace_back();
    return nic;
}

class DeviceReader {
public:
    DeviceReader(hwloc_topology_t topology, Node& node) : m_topology(topology), m_node(node) {}

    void run() && {
        visitCpuObject(hwloc_get_root_obj(m_topology));
        numberGpus();
        numberPorts();
        for (const char* name : {"NVLinkBandwidth", "XGMIBandwidth", "XeLinkBandwidth"})
            readMatrix(name);
    }

private:
    void visitCpuObject(hwloc_obj_t object) {
        if (object->io_arity > 0) {
            const PciDevice place{.numa = numaOf(object), .localCpus = toSet(object->cpuset)};
            for (hwloc_obj_t child : ioChildrenOf(object))
                visitIoObject(child, place, true);
        }
        for (hwloc_obj_t child = object->first_child; child; child = child->next_sibling)
            visitCpuObject(child);
    }

    NumaIndex numaOf(hwloc_obj_t object) const {
        const CpuSet nodes = toSet(object->nodeset);
        const auto local = filtered(m_node.numaNodes.indices(), [&](NumaIndex index) {
            return m_node.numaNodes[index].primary && nodes.has(m_node.numaNodes[index].osIndex.value_or(-1));
        });
        return local.empty() ? NumaIndex(0) : local.front();
    }

    /// Bridges alternate between a port, which is no stop of its own, and the upstream side of a switch.
    void visitIoObject(hwloc_obj_t object, PciDevice place, bool bridgeIsPort) {
        if (object->type == HWLOC_OBJ_PCI_DEVICE) {
            addEndpoint(object, addDevice(object, std::move(place)));
        } else if (object->type == HWLOC_OBJ_BRIDGE) {
            const bool host = object->attr->bridge.upstream_type == HWLOC_OBJ_BRIDGE_HOST;
            if (host) {
                place.hostBridge = m_hostBridges++;
            } else if (!bridgeIsPort) {
                place.parent = addDevice(object, place);
                m_node.pci.back().role = PciRole::Switch;
            }
            for (hwloc_obj_t child : ioChildrenOf(object))
                visitIoObject(child, place, host || !bridgeIsPort);
        }
    }

    PciIndex addDevice(hwloc_obj_t object, PciDevice device) {
        const auto& pci = object->type == HWLOC_OBJ_BRIDGE ? object->attr->bridge.upstream.pci : object->attr->pcidev;
        device.busId = fmt::format("{:04x}:{:02x}:{:02x}.{:x}", pci.domain, pci.bus, pci.dev, pci.func);
        device.id = PciId{pci.vendor_id, pci.device_id};
        device.subsystem = PciId{pci.subvendor_id, pci.subdevice_id};
        if (pci.linkspeed > 0)
            device.link.gbs = pci.linkspeed;
        const PciIndex index = m_node.pci.add(std::move(device));
        m_indexOf[object] = index;
        return index;
    }

    void addEndpoint(hwloc_obj_t object, PciIndex index) {
        PciDevice& device = m_node.pci[index];
        const PciId id = device.id.value_or(PciId());
        const int pciClass = object->attr->pcidev.class_id;
        if (isGpu(object, id)) {
            device.role = PciRole::Gpu;
            m_node.gpus.add(readGpu(object, index, id));
        } else if (const auto fabric = fabricOf(pciClass, id)) {
            device.role = PciRole::Nic;
            m_node.nics.add(readNic(object, {.pci = index, .numa = device.numa, .fabric = *fabric}));
        } else if (isGpuSwitch(object, id)) {
            device.role = PciRole::GpuSwitch;
        } else if (pciClass == cxlMemoryClass) {
            device.role = PciRole::CxlMemory;
            for (const char* part : {"CXLRAMSize", "CXLPMEMSize"})
                if (const auto size = sizeIn(firstInfo(osDevicesOf(object), {part})))
                    device.memory = device.memory.value_or(0) + *size;
        }
    }

    /// By the driver's numbers where the file has them all, else by PCI address.
    void numberGpus() {
        const auto driverNumber = [](const Gpu& gpu) {
            const auto numbers = numbersAfter(gpu.maker == GpuMaker::Amd ? "rsmi" : "nvml", gpu.osNames);
            return numbers.empty() ? -1 : numbers.front();
        };
        std::map<GpuMaker, std::set<int>> numbers;
        std::map<GpuMaker, size_t> counts;
        for (const Gpu& gpu : m_node.gpus) {
            numbers[gpu.maker].insert(driverNumber(gpu));
            ++counts[gpu.maker];
        }
        const auto trusted = [&](GpuMaker maker) {
            return !numbers[maker].contains(-1) && numbers[maker].size() == counts[maker];
        };
        std::ranges::stable_sort(m_node.gpus, {}, [&](const Gpu& gpu) {
            return std::tuple(gpu.maker, trusted(gpu.maker) ? driverNumber(gpu) : 0, m_node.pci[gpu.pci].busId);
        });
        std::map<GpuMaker, int> next;
        for (Gpu& gpu : m_node.gpus) {
            const int position = next[gpu.maker]++;
            gpu.number = trusted(gpu.maker) && gpu.partitions.empty() ? driverNumber(gpu) : position;
        }
        if (counts[GpuMaker::Amd] > 1 && !trusted(GpuMaker::Amd))
            m_node.findings.push_back(
                {"assumed-gpu-numbers", Severity::Note,
                 msg("The file lacks ROCm's GPU numbers, so they are taken to follow the PCI addresses, which they need not."),
                 msg("Compare with rocm-smi --showbus, or use an lstopo that was built with ROCm.")});
    }

    void numberPorts() {
        std::ranges::stable_sort(m_node.nics, [](const Nic& a, const Nic& b) {
            return a.fabric != b.fabric ? a.fabric < b.fabric : naturalLess(a.ports.front().name, b.ports.front().name);
        });
        int number = 0;
        for (Nic& nic : m_node.nics)
            for (Port& port : nic.ports)
                port.number = number++;
    }

    /// What a row or column of a link matrix stands for, as the far end of a link.
    std::optional<GpuLink> endOf(hwloc_obj_t object) const {
        if (!object)
            return std::nullopt;
        if (hwloc_obj_type_is_io(object->type) == 0)
            return GpuLink{.target = LinkTarget::Cpu};
        while (object && object->type == HWLOC_OBJ_OS_DEVICE)
            object = object->parent;
        const auto pci = m_indexOf.find(object);
        if (pci == m_indexOf.end())
            return std::nullopt;
        for (const GpuIndex gpu : m_node.gpus.indices())
            if (m_node.gpus[gpu].pci == pci->second)
                return GpuLink{.to = gpu};
        return GpuLink{.target =
                           m_node.pci[pci->second].role == PciRole::GpuSwitch ? LinkTarget::Switch : LinkTarget::Cpu};
    }

    void readMatrix(const char* name) {
        hwloc_distances_s* matrix = nullptr;
        unsigned found = 1;
        if (hwloc_distances_get_by_name(m_topology, name, &found, &matrix, 0) != 0 || found == 0)
            return;
        const size_t size = matrix->nbobjs;
        const auto ends = mapped(std::span(matrix->objs, size), [&](hwloc_obj_t object) { return endOf(object); });
        const std::vector<hwloc_uint64_t> megabytes(matrix->values, matrix->values + size * size);
        hwloc_distances_release(m_topology, matrix);

        std::map<std::tuple<GpuIndex, LinkTarget, GpuIndex>, double> rates;
        for (size_t cell = 0; cell < megabytes.size(); ++cell) {
            const auto& from = ends[cell / size];
            const auto& to = ends[cell % size];
            if (!from || !to || from->target != LinkTarget::Gpu || megabytes[cell] == 0 ||
                (to->target == LinkTarget::Gpu && to->to == from->to))
                continue;
            // Links to several switch chips add up, while the partitions of a GPU all report the same links.
            double& rate = rates[{from->to, to->target, to->to}];
            const double gbs = static_cast<double>(megabytes[cell]) / 1000;
            rate = to->target == LinkTarget::Switch ? rate + gbs : std::max(rate, gbs);
        }
        for (const auto& [key, gbs] : rates)
            m_node.gpuLinks.push_back(
                {.from = std::get<0>(key), .target = std::get<1>(key), .to = std::get<2>(key), .gbs = gbs});
        m_node.gpuLinksKnown = true;
    }

    hwloc_topology_t m_topology;
    Node& m_node;
    std::map<hwloc_obj_t, PciIndex> m_indexOf;
    int m_hostBridges = 0;
};

} // namespace

void readDevices(hwloc_topology* topology, Node& node) {
    DeviceReader(topology, node).run();
}

} // namespace clustertune::hwloc
