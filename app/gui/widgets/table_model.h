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

    /// Cells in the columns for which `editable` holds go to `edit`, whose job it is to set a new table.
    void allowEditing(std::function<bool(int column)> editable,
                      std::function<void(const QModelIndex&, const QString&)> edit);

    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QVariant alignmentOf(int column) const;

    TextTable m_table;
    std::function<bool(int)> m_editable;
    std::function<void(const QModelIndex&, const QString&)> m_edit;
};

} // namespace clustertune::gui
