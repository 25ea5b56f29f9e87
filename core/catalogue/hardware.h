#pragma once

#include "base/names.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// The words in which both the tables and the nodes speak of hardware.
namespace clustertune {

enum class CpuMaker : std::uint8_t { Unknown, Intel, Amd, Zhaoxin, Power, Arm };
inline constexpr Names<CpuMaker, 6> cpuMakerNames{{"unknown", "intel", "amd", "zhaoxin", "power", "arm"}};

enum class GpuMaker : std::uint8_t { Unknown, Nvidia, Amd, Intel };
inline constexpr Names<GpuMaker, 4> gpuMakerNames{{"unknown", "nvidia", "amd", "intel"}};

enum class Fabric : std::uint8_t { InfiniBand, OmniPath, Slingshot, Efa, Roce, Ethernet };
inline constexpr Names<Fabric, 6> fabricNames{{"infiniband", "omni-path", "slingshot", "efa", "roce", "ethernet"}};

struct PciId {
    int vendor = 0;
    int device = 0;

    /// "10de:20b0"
    static std::optional<PciId> parse(std::string_view text);
    std::string text() const;
    bool operator==(const PciId&) const = default;
};

GpuMaker gpuMakerOf(PciId id);

/// 4 for "16.0 GT/s PCIe", as Linux and NCCL write a link's speed.
std::optional<int> pciGenerationOf(std::string_view speedText);
std::string pciSpeedText(int generation);

struct PciSlot {
    static constexpr int newestGeneration = 6;

    int generation = 0;
    int lanes = 0;

    /// "4 x16", "Gen4 x16" or "4.0x16".
    static std::optional<PciSlot> parse(std::string_view text);
    static std::optional<PciSlot> read(const TomlTable& table, std::string_view key);
    /// GB/s in one direction after line coding, as hwloc gives it: 31.5 for Gen4 x16.
    double gbs() const;
    /// "Gen4 x16"
    std::string text() const;
    bool operator==(const PciSlot&) const = default;
};

} // namespace clustertune
