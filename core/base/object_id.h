#pragma once

#include "base/containers.h"
#include "base/index.h"

#include <compare>
#include <cstdint>

namespace clustertune {

enum class ObjectKind : std::uint8_t { Package, Numa, Cache, Core, Pci, Gpu, Nic, GpuSwitch };

template <ObjectKind Kind>
struct ObjectTag {};

using PackageIndex = Index<ObjectTag<ObjectKind::Package>>;
using NumaIndex = Index<ObjectTag<ObjectKind::Numa>>;
using CacheIndex = Index<ObjectTag<ObjectKind::Cache>>;
using CoreIndex = Index<ObjectTag<ObjectKind::Core>>;
using PciIndex = Index<ObjectTag<ObjectKind::Pci>>;
using GpuIndex = Index<ObjectTag<ObjectKind::Gpu>>;
using NicIndex = Index<ObjectTag<ObjectKind::Nic>>;

/// Names one part of a node, for findings, pictures and the selection.
struct ObjectId {
    ObjectKind kind = ObjectKind::Package;
    int position = 0;

    auto operator<=>(const ObjectId&) const = default;
};

template <ObjectKind Kind>
ObjectId idOf(Index<ObjectTag<Kind>> index) {
    return {Kind, index.value()};
}

template <std::ranges::range Indices>
std::vector<ObjectId> idsOf(const Indices& indices) {
    return mapped(indices, [](auto index) { return idOf(index); });
}

/// All NVSwitch chips of a node act as one.
inline constexpr ObjectId gpuSwitchId{ObjectKind::GpuSwitch, 0};

} // namespace clustertune
