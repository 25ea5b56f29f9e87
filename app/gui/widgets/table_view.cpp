#include "gui/widgets/table_view.h"

#include "base/containers.h"
#include "base/quoting.h"
#include "gui/language.h"
#include "gui/widgets/view_export.h"

#include <QApplication>
#include <QCache>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QProxyStyle>
#include <QStyledItemDelegate>

namespace clustertune::gui {
namespace {

/// Keeps a number apart from the text in the next column.
class RoomyCells : public QProxyStyle {
public:
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        return metric == PM_FocusFrameHMargin ? 9 : QProxyStyle::pixelMetric(metric, option, widget);
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        const auto* header = element == CE_HeaderLabel ? qstyleoption_cast<const QStyleOptionHeader*>(option) : nullptr;
        QStyleOptionHeader inset = header ? *header : QStyleOptionHeader();
        inset.rect.adjust(8, 0, -8, 0);
        QProxyStyle::drawControl(element, header ? &inset : option, painter, widget);
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override {
        // The arrow of a sortable header already makes room in every section.
        const auto* header = type == CT_HeaderSection ? qstyleoption_cast<const QStyleOptionHeader*>(option) : nullptr;
        const bool padded = header && header->sortIndicator == QStyleOptionHeader::None;
        return QProxyStyle::sizeFromContents(type, option, size, widget) + QSize(padded ? 16 : 0, 0);
    }
};

/// Qt asks for the size of every cell several times in each layout, and would shape its text each time.
class RememberedSizes : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QString key = QStringLiteral("%1 %2 %3 ")
                                .arg(option.fontMetrics.height())
                                .arg(index.column())
                                .arg(option.rect.isValid() ? option.rect.width() : 0) +
                            index.data().toString();
        if (!m_sizes.contains(key))
            m_sizes.insert(key, new QSize(QStyledItemDelegate::sizeHint(option, index)));
        return *m_sizes.object(key);
    }

private:
    mutable QCache<QString, QSize> m_sizes{5000};
};

TextTable tableOf(const QTableView& view) {
    const QAbstractItemModel& model = *view.model();
    TextTable table;
    table.rows.resize(model.rowCount());
    // Column -1 is the titles of the rows.
    for (int column = view.verticalHeader()->isHidden() ? 0 : -1; column < model.columnCount(); ++column) {
        table.columns.push_back({Message::verbatim(model.headerData(column, Qt::Horizontal).toString().toStdString())});
        for (int row = 0; row < model.rowCount(); ++row)
            table.rows[row].push_back(
                (column < 0 ? model.headerData(row, Qt::Vertical) : model.index(row, column).data())
                    .toString()
                    .toStdString());
    }
    return table;
}

} // namespace

void offerExport(QTableView* view) {
    view->setContextMenuPolicy(Qt::ActionsContextMenu);
    view->addAction(toQt(msg("Export the table…")), view, [view] { askToExportView(view, {}, tableOf(*view)); });
}

TableView::TableView(QAbstractItemModel* model, const QString& accessibleName) {
    model->setParent(this);
    QTableView::setModel(model);
    auto* roomy = new RoomyCells;
    roomy->setParent(this);
    setStyle(roomy);
    setItemDelegate(new RememberedSizes(this));
    horizontalHeader()->setStyle(roomy);
    setAccessibleName(accessibleName);
    offerExport(this);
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

void TableView::wrapLastColumn() {
    verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    verticalHeader()->setMinimumSectionSize(fontMetrics().height() + 6);
    connect(model(), &QAbstractItemModel::modelReset, this, [this] {
        if (const int count = horizontalHeader()->count(); count > 0)
            horizontalHeader()->setSectionResizeMode(count - 1, QHeaderView::Stretch);
    });
}

void TableView::wrapAllColumns() {
    wrapLastColumn();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    connect(horizontalHeader(), &QHeaderView::sectionResized, this, &QTableView::resizeRowsToContents,
            Qt::QueuedConnection);
}

std::vector<int> TableView::selectedRowNumbers() const {
    std::vector<int> rows = mapped(selectionModel()->selectedRows(), &QModelIndex::row);
    std::ranges::sort(rows);
    return rows;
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
