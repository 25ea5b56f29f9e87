#pragma once

#include "base/message.h"
#include "base/text.h"
#include "base/units.h"

#include <string>
#include <vector>

namespace clustertune {

/// A table for people, which the command line, the report and the window each show in their own way.
struct TextTable {
    struct Column {
        Message title;
        bool numeric = false; ///< Aligned to the right.
    };

    std::vector<Column> columns;
    std::vector<std::vector<std::string>> rows;
};

/// What a cell of a numeric column is sorted by: its number or its size. Other cells come first.
inline double sortingValueOf(std::string_view cell) {
    const auto size = parseMemory(cell);
    return size ? static_cast<double>(*size) : parseReal(cell).value_or(-1);
}

} // namespace clustertune
