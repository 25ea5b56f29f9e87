#pragma once

#include "base/text_table.h"
#include "picture/picture.h"

namespace clustertune {

/// A table whose cells are coloured by a verdict. Each also holds its number, so colour is never the only sign.
struct CellGrid {
    enum class Level : std::uint8_t { Blank, Good, Doubtful, Bad };
    struct Cell {
        std::string text;
        Level level = Level::Blank;
    };

    Message title;
    Message rowsTitle;
    Message columnsTitle;
    std::vector<std::string> rows;
    std::vector<std::string> columns;
    std::vector<Cell> cells;       ///< Row by row.
    std::array<Message, 3> legend; ///< From good to bad.

    static Rect frameOf(size_t row, size_t column);
    /// Its row and column.
    std::optional<std::pair<size_t, size_t>> cellAt(Point point) const;
    TextTable table() const;
};

Picture drawCellGrid(const CellGrid& grid, const TextTools& tools);

} // namespace clustertune
