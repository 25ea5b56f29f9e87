#pragma once

#include "base/error.h"

namespace clustertune {

enum class Field : std::uint8_t {
    Node,
    Kernel,
    Frequency,
    Seconds,
    Cpi,
    Tpi,
    Watts,
    Job,
    Step,
    Policy,
    Gflops,
    Learning,
    Id,
    SignatureId
};
inline constexpr std::size_t fieldCount = 14;

/// The cells of one row of a CSV file, without their quotes and the blanks around them.
void splitCells(std::string_view line, char separator, std::vector<std::string_view>& cells);

/// A header of any of EAR's tables. Columns are found by name, since their order and number vary.
struct Columns {
    enum class Table : std::uint8_t {
        Unknown,
        Runs,
        Loops,
        /// The three tables of the database, exported one by one.
        Applications,
        Jobs,
        Signatures,
    };

    /// The separator is the one by which the line names the most known columns.
    static Columns from(std::string_view line);

    bool has(Field field) const { return positions[static_cast<size_t>(field)].has_value(); }
    size_t at(Field field) const { return *positions[static_cast<size_t>(field)]; }
    /// Why a table of this kind gives no runs.
    Message whyUnusable() const;

    Table table = Table::Unknown;
    char separator = ';';
    int known = 0;
    size_t count = 0;
    std::array<std::optional<size_t>, fieldCount> positions;
    std::vector<size_t> gpuWatts;
    std::string release; ///< The releases of EAR that write these names; empty for the database.
};

} // namespace clustertune
