#pragma once

#include "gui/widgets/picture_view.h"
#include "picture/cell_grid.h"

namespace clustertune::gui {

/// A CellGrid whose cells can be clicked.
class GridView : public PictureView {
    Q_OBJECT

public:
    using PictureView::PictureView;

    void present(CellGrid grid);
    const CellGrid& grid() const { return m_grid; }

signals:
    void cellChosen(size_t row, size_t column);

protected:
    void clicked(const QMouseEvent& event) override;
    std::optional<TextTable> numbers() const override { return m_grid.table(); }

private:
    CellGrid m_grid;
};

} // namespace clustertune::gui
