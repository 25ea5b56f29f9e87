#pragma once

#include "gui/session.h"
#include "topology/outline.h"

#include <QLineEdit>
#include <QStandardItemModel>
#include <QTreeView>

namespace clustertune::gui {

/// The parts of the node as a tree, under a field that selects whatever fits the words typed.
class PartTree : public QWidget {
    Q_OBJECT

public:
    explicit PartTree(Session& session);

    void focusSearch();

private:
    void rebuild();
    void addRows(QStandardItem* parent, const std::vector<Outline>& parts);
    std::optional<ObjectId> objectOf(const QModelIndex& row) const;
    void search();
    void selectObjectsOfRows();
    void selectRowsOfObjects();

    Session& m_session;
    QLineEdit* m_search;
    QAction* m_nothingFound;
    QStandardItemModel* m_model;
    QTreeView* m_tree;
    std::shared_ptr<const Node> m_node;
    std::map<ObjectId, QStandardItem*> m_rows;
    bool m_following = false; ///< One selection is being made to match the other.
};

} // namespace clustertune::gui
