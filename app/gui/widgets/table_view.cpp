#include "gui/widgets/table_view.h"

#include "base/containers.h"
#include "base/quoting.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>

namespace clustertune::gui {

TableView::TableView(QAbstractItemModel* model, const QString& accessibleName) {
    model->setParent(this);
    QTableView::setModel(model);
    setAccessibleName(accessibleName);
    setSelectionBehavior(SelectRows);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setFrameShape(NoFrame);
    setTabKeyNavigation(false);
    setVerticalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(fontMetrics().height());
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
}

std::vector<int> TableView::selectedRowNumbers() const {
    std::vector<int> rows = mapped(selectionModel()->selectedRows(), &QModelIndex::row);
    std::ranges::sort(rows);
    return rows;
}

int TableView::sizeHintForColumn(int column) const {
    const int content = std::max(QTableView::sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column));
    return content + 2 * fontMetrics().averageCharWidth();
}

void TableView::keyPressEvent(QKeyEvent* event) {
    if (!event->matches(QKeySequence::Copy)) {
        QTableView::keyPressEvent(event);
        return;
    }
    QString text;
    for (const int row : selectedRowNumbers()) {
        QStringList cells;
        for (int column = 0; column < model()->columnCount(); ++column)
            cells.append(
                QString::fromStdString(spreadsheetText(model()->index(row, column).data().toString().toStdString())));
        text += cells.join(u'\t') + u'\n';
    }
    QApplication::clipboard()->setText(text);
}

} // namespace clustertune::gui
