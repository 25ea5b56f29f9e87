#pragma once

#include <cstddef>
#include <vector>

namespace clustertune {

template <typename Value>
class Matrix {
public:
    Matrix() = default;
    Matrix(int rows, int columns)
        : m_rows(rows), m_columns(columns), m_cells(static_cast<std::size_t>(rows) * columns) {}

    int rows() const { return m_rows; }
    int columns() const { return m_columns; }
    Value& at(int row, int column) { return m_cells[row * m_columns + column]; }
    const Value& at(int row, int column) const { return m_cells[row * m_columns + column]; }
    /// The cell across the diagonal.
    const Value& opposite(int row, int column) const { return m_cells[column * m_columns + row]; }
    const std::vector<Value>& cells() const { return m_cells; }

private:
    int m_rows = 0;
    int m_columns = 0;
    std::vector<Value> m_cells;
};

} // namespace clustertune
