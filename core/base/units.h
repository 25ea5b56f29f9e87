#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace clustertune {

using Bytes = std::uint64_t;

inline constexpr Bytes kibibyte = 1024;
inline constexpr Bytes mebibyte = 1024 * kibibyte;
inline constexpr Bytes gibibyte = 1024 * mebibyte;

/// "40G", "40 GB", "40GiB" and "1.5T" all count in powers of 1024, as Slurm and data sheets of memory do.
/// A bare number is refused: Slurm would read it as MiB, and most people mean GiB.
std::optional<Bytes> parseMemory(std::string_view text);
/// The shortest text that parseMemory() reads back exactly.
std::string memoryArgument(Bytes bytes);
/// "512 B", "4 MiB", "62.6 GiB".
std::string formatBytes(Bytes bytes);

/// "200", "200G", "200 Gb/s", "2500M" or an InfiniBand name such as "HDR", as Mbit/s.
std::optional<int> parsePortSpeed(std::string_view text);
/// The shortest text that parsePortSpeed() reads back exactly.
std::string portSpeedArgument(int megabits);
/// "200 Gbit/s".
std::string formatPortSpeed(int megabits);

/// Seconds, from Slurm's "90", "1:30:00" and "2-12", or from "90m" and "1.5h". "1:30" is refused: it is minutes and
/// seconds to Slurm, and hours and minutes to LSF.
std::optional<int> parseDuration(std::string_view text);
/// "01:30:00"
std::string clockTime(int seconds);
/// "45 s", "12 min", "3.5 h".
std::string formatDuration(double seconds);

/// With at most this many decimals, and no zeros at the end.
std::string formatNumber(double value, int decimals = 1);

} // namespace clustertune
