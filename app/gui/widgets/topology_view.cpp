#include "gui/widgets/topology_view.h"

#include "gui/language.h"
#include "picture/node/node_picture.h"

#include <QHelpEvent>
#include <QToolTip>

namespace clustertune::gui {

TopologyView::TopologyView(Selection& selection) : PictureView(tr("Picture of the node")), m_selection(selection) {
    connect(&selection, &Selection::changed, this, &TopologyView::followSelection);
}

void TopologyView::present(std::shared_ptr<const Node> node, const Overlay& overlay) {
    m_node = std::move(node);
    setPicture(drawNode(*m_node, overlay, textToolsFor(font())));
    followSelection();
}

void TopologyView::followSelection() {
    // A hidden view may still hold another node than the selection's.
    item().setHighlight(isVisible() && m_node ? Highlight(*m_node, m_selection.objects()) : Highlight());
}

void TopologyView::showEvent(QShowEvent* event) {
    PictureView::showEvent(event);
    // Queued, since its page hands it the current node only after it is shown.
    QMetaObject::invokeMethod(this, &TopologyView::followSelection, Qt::QueuedConnection);
}

std::optional<ObjectId> TopologyView::objectAt(QPoint point) const {
    return item().objectAt(mapToScene(point), zoomAt(transform().m11()));
}

void TopologyView::clicked(const QMouseEvent& event) {
    const auto object = objectAt(event.pos());
    if (!event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier))
        m_selection.select(object ? std::vector{*object} : std::vector<ObjectId>());
    else if (object)
        m_selection.toggle(*object);
}

void TopologyView::contextMenuEvent(QContextMenuEvent* event) {
    m_selection.askForMenu(objectAt(event->pos()), event->globalPos());
}

bool TopologyView::viewportEvent(QEvent* event) {
    const auto* help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent*>(event) : nullptr;
    if (!help)
        return PictureView::viewportEvent(event);
    const auto object = objectAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       object ? propertiesHtml(titleOf(*m_node, *object), propertiesOf(*m_node, *object)) : QString(),
                       this);
    return true;
}

} // namespace clustertune::gui
