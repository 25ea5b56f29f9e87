#pragma once

#include "catalogue/hardware.h"

#include <optional>

/// What the ids in a file say about its hardware. PCI classes are the first four hexadecimal digits.
namespace clustertune {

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

} // namespace clustertune
