#include "gui/widgets/grid_view.h"

#include "gui/language.h"

#include <QMouseEvent>

namespace clustertune::gui {

void GridView::present(CellGrid grid) {
    m_grid = std::move(grid);
    setPicture(drawCellGrid(m_grid, textToolsFor(font())));
}

void GridView::clicked(const QMouseEvent& event) {
    const QPointF point = mapToScene(event.pos());
    if (const auto cell = m_grid.cellAt({point.x(), point.y()}))
        emit cellChosen(cell->first, cell->second);
}

} // namespace clustertune::gui
