#pragma once

#include "gui/selection.h"
#include "topology/node.h"

#include <QLabel>
#include <QTableView>

namespace clustertune::gui {

/// The way between every two devices, stronger in colour the more direct it is. A click selects the two.
class HeatMap : public QWidget {
    Q_OBJECT

public:
    explicit HeatMap(Selection& selection);

    void present(const Node& node);

private:
    class Model;

    Selection& m_selection;
    Model* m_model;
    QTableView* m_table;
    QLabel* m_legend;
};

} // namespace clustertune::gui
