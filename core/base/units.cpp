#include "base/units.h"

#include "base/containers.h"
#include "base/text.h"

#include <array>
#include <cmath>
#include <map>

#include <fmt/format.h>

namespace clustertune {
namespace {

constexpr std::string_view prefixes = "KMGTP";

struct Quantity {
    double number = 0;
    std::string_view unit;
};

std::optional<Quantity> parseQuantity(std::string_view text) {
    text = trimmed(text);
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789."));
    const auto number = parseReal(digits);
    if (!number || *number <= 0)
        return std::nullopt;
    return Quantity{*number, trimmed(text.substr(digits.size()))};
}

} // namespace

std::optional<Bytes> parseMemory(std::string_view text) {
    const auto quantity = parseQuantity(text);
    if (!quantity || quantity->unit.empty())
        return std::nullopt;
    const std::string unit = lowerCase(quantity->unit);
    double bytes = quantity->number;
    if (unit != "b") {
        const size_t power = lowerCase(prefixes).find(unit.front());
        if (power == std::string::npos || !contains(std::array{"", "b", "ib"}, unit.substr(1)))
            return std::nullopt;
        bytes = std::ldexp(bytes, 10 * static_cast<int>(power + 1));
    }
    constexpr double largest = 0x1p53; // Doubles are exact up to here.
    return bytes >= 1 && bytes <= largest ? std::optional(static_cast<Bytes>(bytes)) : std::nullopt;
}

std::string memoryArgument(Bytes bytes) {
    char unit = 'B';
    for (const char prefix : prefixes) {
        if (bytes == 0 || bytes % kibibyte != 0)
            break;
        bytes /= kibibyte;
        unit = prefix;
    }
    return fmt::format("{}{}", bytes, unit);
}

std::string formatBytes(Bytes bytes) {
    auto number = static_cast<double>(bytes);
    std::string unit = "B";
    for (const char prefix : prefixes) {
        if (number < kibibyte)
            break;
        number /= kibibyte;
        unit = fmt::format("{}iB", prefix);
    }
    return fmt::format("{} {}", formatNumber(number), unit);
}

std::optional<int> parsePortSpeed(std::string_view text) {
    const std::map<std::string, int> infiniBandGigabits{{"qdr", 40},  {"fdr", 56},  {"edr", 100},    {"hdr100", 100},
                                                        {"hdr", 200}, {"ndr", 400}, {"ndr200", 200}, {"xdr", 800}};
    if (const auto named = infiniBandGigabits.find(lowerCase(trimmed(text))); named != infiniBandGigabits.end())
        return named->second * 1000;

    const auto quantity = parseQuantity(text);
    // "25 GB/s" is eight times "25 Gb/s", so it is refused instead of guessed.
    if (!quantity || quantity->unit.ends_with("B/s") || quantity->unit.ends_with("B"))
        return std::nullopt;
    const std::string unit = quantity->unit.empty() ? "g" : lowerCase(quantity->unit);
    const std::array endings{"", "b", "be", "b/s", "b/sec", "bps", "bit", "bit/s"};
    if ((unit.front() != 'g' && unit.front() != 'm') || !contains(endings, unit.substr(1)))
        return std::nullopt;
    const double megabits = std::round(quantity->number * (unit.front() == 'g' ? 1000 : 1));
    constexpr double fastest = 10e6; // Catches Mbit/s given as a bare number.
    return megabits >= 1 && megabits < fastest ? std::optional(static_cast<int>(megabits)) : std::nullopt;
}

std::string portSpeedArgument(int megabits) {
    return megabits % 1000 == 0 ? fmt::format("{}G", megabits / 1000) : fmt::format("{}M", megabits);
}

std::string formatPortSpeed(int megabits) {
    return formatNumber(megabits / 1000.0, 3) + " Gbit/s";
}

std::optional<int> parseDuration(std::string_view text) {
    constexpr double aYear = 366 * 86400.0;
    const std::string lower = lowerCase(trimmed(text));
    const size_t unitAt = std::min(lower.find_first_of("smhd"), lower.size());
    double seconds = 0;
    if (const std::string_view unit = std::string_view(lower).substr(unitAt); !unit.empty()) {
        static const std::map<std::string_view, double> units{
            {"s", 1}, {"m", 60}, {"min", 60}, {"h", 3600}, {"d", 86400}};
        seconds = units.contains(unit) ? parseReal(lower.substr(0, unitAt)).value_or(0) * units.at(unit) : 0;
    } else {
        const size_t dash = lower.find('-');
        auto parts = split(std::string_view(lower).substr(dash + 1), ':');
        if (parts.size() > 3 || (dash == std::string::npos && parts.size() == 2))
            return std::nullopt;
        if (dash == std::string::npos && parts.size() == 1)
            parts.insert(parts.begin(), "0");
        parts.resize(3, "0");
        parts.insert(parts.begin(), dash == std::string::npos ? "0" : std::string_view(lower).substr(0, dash));
        for (size_t place = 0; const double factor : {86400, 3600, 60, 1}) {
            const auto count = parseInteger(parts[place++]);
            if (!count || *count < 0)
                return std::nullopt;
            seconds += factor * static_cast<double>(*count);
        }
    }
    return seconds >= 1 && seconds <= aYear ? std::optional(static_cast<int>(std::ceil(seconds))) : std::nullopt;
}

std::string clockTime(int seconds) {
    return fmt::format("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string formatDuration(double seconds) {
    if (seconds < 120)
        return formatNumber(seconds, seconds < 10 ? 1 : 0) + " s";
    return seconds < 7200 ? formatNumber(seconds / 60, 0) + " min" : formatNumber(seconds / 3600) + " h";
}

std::string formatNumber(double value, int decimals) {
    std::string text = fmt::format("{:.{}f}", value, decimals);
    if (decimals > 0) {
        text.erase(text.find_last_not_of('0') + 1);
        if (text.ends_with('.'))
            text.pop_back();
    }
    return text;
}

} // namespace clustertune
