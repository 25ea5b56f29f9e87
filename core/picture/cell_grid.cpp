#include "picture/cell_grid.h"

#include "base/containers.h"
#include "picture/canvas.h"

namespace clustertune {
namespace {

constexpr Rect firstCell{96, 70, 48, 26};

Paint paintOf(CellGrid::Level level) {
    constexpr std::array series{2, 5, 1};
    return level == CellGrid::Level::Blank ? Paint() : Paint{Role::Grid, series[static_cast<size_t>(level) - 1]};
}

} // namespace

Rect CellGrid::frameOf(size_t row, size_t column) {
    return {firstCell.x + static_cast<double>(column) * firstCell.width,
            firstCell.y + static_cast<double>(row) * firstCell.height, firstCell.width - 2, firstCell.height - 2};
}

std::optional<std::pair<size_t, size_t>> CellGrid::cellAt(Point point) const {
    if (point.x < firstCell.x || point.y < firstCell.y)
        return std::nullopt;
    const auto row = static_cast<size_t>((point.y - firstCell.y) / firstCell.height);
    const auto column = static_cast<size_t>((point.x - firstCell.x) / firstCell.width);
    return row < rows.size() && column < columns.size() ? std::optional(std::pair(row, column)) : std::nullopt;
}

TextTable CellGrid::table() const {
    TextTable result{{{rowsTitle}}};
    for (const std::string& column : columns)
        result.columns.push_back({Message::verbatim(column), true});
    for (auto cell = cells.begin(); const std::string& row : rows) {
        result.rows.push_back({row});
        for (size_t column = 0; column < columns.size(); ++column)
            result.rows.back().push_back((cell++)->text);
    }
    return result;
}

Picture drawCellGrid(const CellGrid& grid, const TextTools& tools) {
    constexpr double margin = 14;
    Canvas canvas(tools);
    const Rect past = CellGrid::frameOf(grid.rows.size(), grid.columns.size());
    const double width = std::max(past.x, 380.0) + margin;
    canvas.writeFitted(grid.title, {margin, 18}, Align::Left, {13, true}, width - 2 * margin);
    canvas.writeFitted(grid.columnsTitle, {(firstCell.x + past.x) / 2, firstCell.y - 27}, Align::Centre,
                       {10, false, true}, width / 2);
    canvas.writeFitted(grid.rowsTitle, {firstCell.x - 8, firstCell.y - 10}, Align::Right, {10, false, true},
                       firstCell.x - 10);
    for (size_t column = 0; column < grid.columns.size(); ++column)
        canvas.writeFitted(Message::verbatim(grid.columns[column]),
                           {CellGrid::frameOf(0, column).centreX(), firstCell.y - 10}, Align::Centre, plainFont,
                           firstCell.width);
    for (size_t row = 0; row < grid.rows.size(); ++row) {
        const double middle = CellGrid::frameOf(row, 0).y + firstCell.height / 2 - 1;
        canvas.write(Message::verbatim(grid.rows[row]), {firstCell.x - 8, middle}, Align::Right, plainFont,
                     firstCell.x - 10);
        for (size_t column = 0; column < grid.columns.size(); ++column) {
            const CellGrid::Cell& cell = grid.cells[row * grid.columns.size() + column];
            const Rect frame = CellGrid::frameOf(row, column);
            canvas.add(Box{frame, paintOf(cell.level)});
            canvas.writeFitted(Message::verbatim(cell.text), {frame.centreX(), middle}, Align::Centre, plainFont,
                               frame.width - 2);
        }
    }
    const auto legend = mapped(std::views::iota(0, 3), [&](int level) {
        return LegendEntry{grid.legend[level], paintOf(static_cast<CellGrid::Level>(level + 1))};
    });
    const double bottom = canvas.legend(legend, {margin, past.y + 8, width - 2 * margin});
    return std::move(canvas).finish(grid.title, width, bottom + margin);
}

} // namespace clustertune
