#include "gui/node/heat_map.h"

#include "gui/language.h"
#include "gui/widgets/glossary.h"
#include "gui/widgets/table_view.h"
#include "gui/widgets/theme.h"
#include "topology/locality.h"

#include <QHeaderView>
#include <QVBoxLayout>

namespace clustertune::gui {

class HeatMap::Model : public QAbstractTableModel {
public:
    explicit Model(HeatMap* owner) : QAbstractTableModel(owner), m_owner(owner) {}

    void setMatrix(DeviceMatrix matrix) {
        beginResetModel();
        m_matrix = std::move(matrix);
        endResetModel();
    }

    std::vector<ObjectId> objectsAt(const QModelIndex& cell) const {
        std::vector objects{m_matrix.objects.at(cell.row())};
        appendIfNew(objects, m_matrix.objects.at(cell.column()));
        return objects;
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_matrix.labels.size());
    }
    int columnCount(const QModelIndex& parent) const override { return rowCount(parent); }

    QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override {
        const bool wanted = role == Qt::DisplayRole && section >= 0 && section < rowCount({});
        return wanted ? toQt(m_matrix.labels[section]) : QVariant();
    }

    QVariant data(const QModelIndex& cell, int role) const override {
        if (!cell.isValid())
            return {};
        const QPalette& palette = m_owner->palette();
        switch (role) {
        case Qt::DisplayRole: return toQt(m_matrix.cells[cell.row()][cell.column()]);
        case Qt::ToolTipRole: return explainTerms(toQt(m_matrix.cells[cell.row()][cell.column()]));
        case Qt::TextAlignmentRole: return QVariant::fromValue(Qt::Alignment(Qt::AlignCenter));
        case Qt::ForegroundRole: return isLit(cell) ? palette.highlightedText() : palette.text();
        case Qt::BackgroundRole:
            return isLit(cell) ? palette.highlight()
                               : QColor(themeOf(palette).heat(m_matrix.warmth[cell.row()][cell.column()]));
        default: return {};
        }
    }

private:
    bool isLit(const QModelIndex& cell) const {
        const auto isSelected = [this](ObjectId object) { return contains(m_owner->m_selection.objects(), object); };
        return std::ranges::all_of(objectsAt(cell), isSelected);
    }

    const HeatMap* m_owner;
    DeviceMatrix m_matrix;
};

HeatMap::HeatMap(Selection& selection)
    : m_selection(selection), m_model(new Model(this)), m_table(new QTableView), m_legend(new QLabel) {
    m_table->setModel(m_model);
    m_table->setAccessibleName(tr("The way between every two devices"));
    offerExport(m_table);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setCornerButtonEnabled(false);
    QFont small = font();
    small.setPointSizeF(0.85 * small.pointSizeF());
    m_table->setFont(small);
    for (QHeaderView* header : {m_table->horizontalHeader(), m_table->verticalHeader()})
        header->setSectionResizeMode(QHeaderView::Stretch);
    m_table->verticalHeader()->setMinimumSectionSize(fontMetrics().height());
    m_legend->setWordWrap(true);
    m_legend->setMargin(6);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_table, 1);
    column->addWidget(m_legend);

    for (const auto chosen : {&QTableView::clicked, &QTableView::activated})
        connect(m_table, chosen, this,
                [this](const QModelIndex& cell) { m_selection.select(m_model->objectsAt(cell)); });
    connect(&selection, &Selection::changed, m_table->viewport(), qOverload<>(&QWidget::update));
}

void HeatMap::present(const Node& node) {
    const DeviceMatrix matrix = deviceMatrix(node);
    int widest = m_table->fontMetrics().horizontalAdvance(QStringLiteral("XGMI4"));
    for (const std::string& label : matrix.labels)
        widest = std::max(widest, m_table->fontMetrics().horizontalAdvance(toQt(label)));
    m_table->horizontalHeader()->setMinimumSectionSize(widest + 8);
    m_legend->setText(matrix.labels.empty() ? tr("The node has no GPU and no network port.") : toQt(matrixLegend()));
    m_model->setMatrix(matrix);
}

} // namespace clustertune::gui
