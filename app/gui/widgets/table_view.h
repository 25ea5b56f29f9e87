#pragma once

#include <QTableView>

namespace clustertune::gui {

/// As CSV, from its context menu.
void offerExport(QTableView* view);

/// How all tables look and behave: whole rows are selected, and Copy takes them with tabs between the cells.
class TableView : public QTableView {
public:
    /// Takes the model.
    TableView(QAbstractItemModel* model, const QString& accessibleName);

    /// For prose: it takes the width that is left, and rows grow to hold it.
    void wrapLastColumn();
    /// Likewise, with equal widths.
    void wrapAllColumns();
    std::vector<int> selectedRowNumbers() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace clustertune::gui
