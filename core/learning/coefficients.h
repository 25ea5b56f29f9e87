#pragma once

#include "base/files.h"
#include "learning/runs.h"

namespace clustertune {

/// One record of EAR's coefficient file, laid out as it is there.
struct Coefficients {
    Khz from = 0;
    Khz to = 0;
    std::uint32_t available = 0;
    std::uint32_t padding = 0;
    std::array<double, 6> values{}; ///< A to F.

    Signature project(const Signature& measured) const;
};

using CoefficientTable = std::vector<Coefficients>;
inline constexpr std::string_view coefficientLetters = "ABCDEF";

/// Null unless there is an available record.
const Coefficients* findCoefficients(const CoefficientTable& table, Khz from, Khz to);

/// Throws InputError, which names the kind of file if it is another of EAR's.
CoefficientTable readCoefficients(const std::filesystem::path& path);
std::string coefficientBytes(const CoefficientTable& table);
Findings checkCoefficients(const CoefficientTable& table);

/// For each pair of frequencies, the mean of the available records.
CoefficientTable meanCoefficients(const std::vector<const CoefficientTable*>& tables);

} // namespace clustertune
