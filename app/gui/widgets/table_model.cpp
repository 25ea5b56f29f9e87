#include "gui/widgets/table_model.h"

#include "gui/language.h"
#include "gui/widgets/glossary.h"

namespace clustertune::gui {

void TableModel::setTable(TextTable table) {
    if (table.rows.empty() || table.rows.size() != m_table.rows.size() ||
        table.columns.size() != m_table.columns.size()) {
        beginResetModel();
        m_table = std::move(table);
        endResetModel();
        return;
    }
    m_table = std::move(table);
    emit headerDataChanged(Qt::Horizontal, 0, columnCount({}) - 1);
    emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
}

void TableModel::allowEditing(std::function<bool(int)> editable,
                              std::function<void(const QModelIndex&, const QString&)> edit) {
    m_editable = std::move(editable);
    m_edit = std::move(edit);
}

Qt::ItemFlags TableModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable,
                                                     index.isValid() && m_editable && m_editable(index.column()));
}

bool TableModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) || value == data(index, role))
        return false;
    m_edit(index, value.toString());
    return true;
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_table.rows.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_table.columns.size());
}

QVariant TableModel::alignmentOf(int column) const {
    return QVariant::fromValue(Qt::AlignVCenter | (m_table.columns[column].numeric ? Qt::AlignRight : Qt::AlignLeft));
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    if (role == sortingRole && m_table.columns[index.column()].numeric)
        return sortingValueOf(m_table.rows[index.row()][index.column()]);
    if (role == Qt::DisplayRole || role == Qt::EditRole || role == sortingRole)
        return toQt(m_table.rows[index.row()][index.column()]);
    if (role == Qt::ToolTipRole)
        return explainTerms(toQt(m_table.rows[index.row()][index.column()]));
    return role == Qt::TextAlignmentRole ? alignmentOf(index.column()) : QVariant();
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount({}))
        return {};
    if (role == Qt::DisplayRole)
        return toQt(m_table.columns[section].title);
    if (role == Qt::ToolTipRole)
        return explainTerms(toQt(m_table.columns[section].title));
    return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
}

} // namespace clustertune::gui
