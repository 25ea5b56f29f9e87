#include "gui/window/part_tree.h"

#include "gui/language.h"
#include "topology/object_names.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QStyle>
#include <QVBoxLayout>

namespace clustertune::gui {

PartTree::PartTree(Session& session)
    : m_session(session),
      m_search(new QLineEdit),
      m_nothingFound(
          m_search->addAction(style()->standardIcon(QStyle::SP_MessageBoxWarning), QLineEdit::TrailingPosition)),
      m_model(new QStandardItemModel(this)),
      m_tree(new QTreeView) {
    m_search->setObjectName(QStringLiteral("search"));
    m_search->setPlaceholderText(tr("Find a name, address or CPU"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_nothingFound->setText(tr("Nothing was found"));
    m_nothingFound->setVisible(false);
    m_tree->setModel(m_model);
    m_tree->setAccessibleName(tr("Parts of the node"));
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setHeaderHidden(true);
    m_tree->setIndentation(fontMetrics().height() * 3 / 4);
    m_tree->setUniformRowHeights(true);
    m_tree->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(m_search);
    column->addWidget(m_tree);

    connect(&session, &Session::evaluated, this, &PartTree::rebuild);
    connect(&session.selection(), &Selection::changed, this, &PartTree::selectRowsOfObjects);
    connect(m_search, &QLineEdit::textEdited, this, &PartTree::search);
    connect(m_search, &QLineEdit::returnPressed, this, &PartTree::search);
    connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, this, &PartTree::selectObjectsOfRows);
    connect(m_tree, &QWidget::customContextMenuRequested, this, [this](QPoint point) {
        m_session.selection().askForMenu(objectOf(m_tree->indexAt(point)), m_tree->viewport()->mapToGlobal(point));
    });
}

void PartTree::focusSearch() {
    m_search->setFocus();
    m_search->selectAll();
}

void PartTree::rebuild() {
    if (m_node == m_session.evaluation()->node)
        return;
    const QScopedValueRollback guard(m_following, true);
    m_node = m_session.evaluation()->node;
    m_rows.clear();
    m_model->clear();
    m_model->setColumnCount(2);
    addRows(m_model->invisibleRootItem(), outlineOf(*m_node));
    m_tree->expandAll();
    m_tree->resizeColumnToContents(0);
}

void PartTree::addRows(QStandardItem* parent, const std::vector<Outline>& parts) {
    for (const Outline& part : parts) {
        auto* title = new QStandardItem(toQt(titleOf(*m_node, part.object)));
        auto* brief = new QStandardItem(toQt(briefOf(*m_node, part.object)));
        parent->appendRow({title, brief});
        m_rows[part.object] = title;
        addRows(title, part.children);
    }
}

std::optional<ObjectId> PartTree::objectOf(const QModelIndex& row) const {
    const QStandardItem* item = m_model->itemFromIndex(row.siblingAtColumn(0));
    const auto* entry = findFirst(m_rows, [&](const auto& one) { return one.second == item; });
    return entry ? std::optional(entry->first) : std::nullopt;
}

void PartTree::search() {
    const std::string words = m_search->text().trimmed().toStdString();
    const auto found = m_node && !words.empty() ? searchObjects(*m_node, words) : std::vector<ObjectId>();
    m_nothingFound->setVisible(found.empty() && !words.empty());
    m_session.selection().select(found);
}

void PartTree::selectObjectsOfRows() {
    if (m_following)
        return;
    const QScopedValueRollback guard(m_following, true);
    std::vector<ObjectId> objects;
    for (const QModelIndex& row : m_tree->selectionModel()->selectedRows())
        if (const auto object = objectOf(row))
            objects.push_back(*object);
    m_session.selection().select(std::move(objects));
}

void PartTree::selectRowsOfObjects() {
    if (m_following)
        return;
    const QScopedValueRollback guard(m_following, true);
    m_tree->clearSelection();
    // Backwards, so that the first one ends up in view.
    for (const ObjectId object : m_session.selection().objects() | std::views::reverse) {
        if (const auto row = m_rows.find(object); row != m_rows.end()) {
            m_tree->selectionModel()->select(row->second->index(),
                                             QItemSelectionModel::Select | QItemSelectionModel::Rows);
            m_tree->scrollTo(row->second->index());
        }
    }
}

} // namespace clustertune::gui
