#pragma once

#include <cstddef>
#include <limits>

/// Input past these is refused at once.
namespace clustertune::limits {

inline constexpr std::size_t topologyBytes = std::size_t{64} << 20U;
inline constexpr std::size_t hostListBytes = std::size_t{64} << 20U;
inline constexpr std::size_t logBytes = std::size_t{1} << 30U;
inline constexpr std::size_t lineBytes = std::size_t{1} << 20U;
inline constexpr int scriptLines = 5000;
inline constexpr int xmlElements = 1'000'000;
inline constexpr int nestingDepth = 256;
inline constexpr int hardwareThreads = 16'384;
/// CPU and NUMA numbers may be sparse, but a set takes one bit for each number up to its highest.
inline constexpr int highestOsIndex = 65'535;
inline constexpr int numaNodes = 1024;
inline constexpr int gpus = 128;
inline constexpr int nics = 128;
inline constexpr int ports = 512;
inline constexpr int linksPerGpu = 1024;
inline constexpr int pStates = 128;
inline constexpr int nodes = 1'000'000;
/// For a value that has no limit of its own.
inline constexpr int anyNumber = std::numeric_limits<int>::max();

} // namespace clustertune::limits
