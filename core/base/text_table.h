#pragma once

#include "base/message.h"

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

} // namespace clustertune
