#pragma once

#include "topology/node.h"

#include <optional>

/// What the ids in a file say about its hardware. PCI classes are the first four hexadecimal digits.
namespace clustertune {

inline constexpr int bridgeClass = 0x0604;
inline constexpr int cxlMemoryClass = 0x0502;

inline bool isGpuClass(int pciClass) {
    return pciClass == 0x0300 || pciClass == 0x0302 || pciClass == 0x0380 || pciClass == 0x1200;
}

/// Nothing if it is no NIC. Whether Ethernet does RDMA is for the caller to find out.
inline std::optional<Fabric> fabricOf(int pciClass, std::optional<PciId> id) {
    if (pciClass == 0x0207 || pciClass == 0x0c06)
        return Fabric::InfiniBand;
    if (pciClass == 0x0208)
        return Fabric::OmniPath;
    if (pciClass != 0x0200)
        return std::nullopt;
    if (id && id->vendor == 0x17db)
        return Fabric::Slingshot;
    if (id && id->vendor == 0x1d0f && id->device / 16 == 0xefa)
        return Fabric::Efa;
    return Fabric::Ethernet;
}

/// From the vendor that CPUID gives, and the architecture as uname or NCCL names it.
inline CpuMaker cpuMakerOf(std::string_view vendor, std::string_view architecture) {
    if (architecture.starts_with("ppc64"))
        return CpuMaker::Power;
    if (architecture == "arm64" || architecture == "aarch64")
        return CpuMaker::Arm;
    if (vendor == "GenuineIntel")
        return CpuMaker::Intel;
    if (vendor == "AuthenticAMD")
        return CpuMaker::Amd;
    return vendor == "CentaurHauls" || vendor == "Shanghai" ? CpuMaker::Zhaoxin : CpuMaker::Unknown;
}

/// The other way round, for a file that we write. The vendor is empty off x86.
inline std::pair<std::string, std::string> vendorAndArchitectureOf(CpuMaker maker) {
    switch (maker) {
    case CpuMaker::Intel: return {"GenuineIntel", "x86_64"};
    case CpuMaker::Amd: return {"AuthenticAMD", "x86_64"};
    case CpuMaker::Zhaoxin: return {"CentaurHauls", "x86_64"};
    case CpuMaker::Power: return {"", "ppc64"};
    case CpuMaker::Arm: return {"", "arm64"};
    case CpuMaker::Unknown: break;
    }
    return {};
}

/// A class from which the functions above tell the same kind of device again.
inline int pciClassOf(const Node& node, ObjectId device) {
    if (device.kind == ObjectKind::Gpu)
        return node.gpus[GpuIndex(device.position)].maker == GpuMaker::Nvidia ? 0x0302 : 0x0380;
    if (device.kind != ObjectKind::Nic)
        return node.pci[PciIndex(device.position)].role == PciRole::Switch ? bridgeClass : cxlMemoryClass;
    const Fabric fabric = node.nics[NicIndex(device.position)].fabric;
    if (fabric == Fabric::InfiniBand)
        return 0x0207;
    return fabric == Fabric::OmniPath ? 0x0208 : 0x0200;
}

} // namespace clustertune
