#include "catalogue/hardware.h"

#include <cmath>

#include <fmt/format.h>

namespace clustertune {
namespace {

/// GT/s, by generation.
constexpr std::array<double, PciSlot::newestGeneration> transfers{2.5, 5, 8, 16, 32, 64};

} // namespace

std::optional<PciId> PciId::parse(std::string_view text) {
    const auto halves = split(text, ':');
    const auto vendor = parseHex(halves.front());
    const auto device = parseHex(halves.back());
    if (halves.size() != 2 || !vendor || !device || *vendor > 0xffff || *device > 0xffff)
        return std::nullopt;
    return PciId{static_cast<int>(*vendor), static_cast<int>(*device)};
}

std::string PciId::text() const {
    return fmt::format("{:04x}:{:04x}", vendor, device);
}

GpuMaker gpuMakerOf(PciId id) {
    switch (id.vendor) {
    case 0x10de: return GpuMaker::Nvidia;
    case 0x1002: return GpuMaker::Amd;
    case 0x8086: return GpuMaker::Intel;
    default: return GpuMaker::Unknown;
    }
}

std::optional<int> pciGenerationOf(std::string_view speedText) {
    const auto* found = std::ranges::find(transfers, parseReal(speedText.substr(0, speedText.find("GT"))));
    return found == transfers.end() ? std::nullopt : std::optional(static_cast<int>(found - transfers.begin()) + 1);
}

std::string pciSpeedText(int generation) {
    return fmt::format("{:.1f} GT/s PCIe", transfers.at(generation - 1));
}

std::optional<PciSlot> PciSlot::parse(std::string_view text) {
    const std::string lower = lowerCase(trimmed(text));
    const auto halves = split(std::string_view(lower).substr(lower.starts_with("gen") ? 3 : 0), 'x');
    const auto generation = parseReal(halves.front());
    const auto lanes = parseInteger(halves.back());
    if (halves.size() != 2 || !generation || !lanes || !contains(std::array{1, 2, 3, 4, 5, 6}, *generation) ||
        !contains(std::array{1, 2, 4, 8, 16, 32}, *lanes))
        return std::nullopt;
    return PciSlot{static_cast<int>(*generation), static_cast<int>(*lanes)};
}

std::optional<PciSlot> PciSlot::read(const TomlTable& table, std::string_view key) {
    if (!table.has(key))
        return std::nullopt;
    const auto slot = parse(table.text(key));
    if (!slot)
        throw table.error(
            key,
            msg("The value of \"{key}\" must be a PCIe generation and a width, such as \"4 x16\".").with("key", key));
    return slot;
}

std::string PciSlot::text() const {
    return fmt::format("Gen{} x{}", generation, lanes);
}

double PciSlot::gbs() const {
    // The first two generations send 10 bits for 8, and the later ones 130 for 128.
    const double lane = generation <= 2 ? 0.25 * generation : std::ldexp(128.0 / 130.0, generation - 3);
    return lane * lanes;
}

} // namespace clustertune
