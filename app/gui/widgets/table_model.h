#pragma once

#include "base/text_table.h"

#include <QAbstractTableModel>

namespace clustertune::gui {

class TableModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    static constexpr int sortingRole = Qt::UserRole;

    /// A table of the same shape keeps the selection and the scroll position.
    void setTable(TextTable table);

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QVariant alignmentOf(int column) const;

    TextTable m_table;
};

} // namespace clustertune::gui
