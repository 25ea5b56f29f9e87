#include "gui/widgets/topology_view.h"

#include "gui/language.h"
#include "picture/node/node_picture.h"

#include <QApplication>
#include <QHelpEvent>
#include <QScrollBar>
#include <QToolTip>

#include <cmath>

namespace clustertune::gui {
namespace {

constexpr double zoomStep = 1.25;
constexpr double largestZoom = 6;
constexpr double largestFittingZoom = 1.6;

} // namespace

TopologyView::TopologyView(Selection& selection)
    : m_selection(selection), m_item(new PictureItem), m_buttons(new QToolBar(this)) {
    setScene(new QGraphicsScene(this));
    scene()->addItem(m_item);
    setAccessibleName(tr("Picture of the node"));
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    setFrameShape(NoFrame);
    setDragMode(ScrollHandDrag);
    setTransformationAnchor(NoAnchor);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAcceptDrops(false); // The window takes them.
    addZoomButtons();
    connect(&selection, &Selection::changed, this, &TopologyView::followSelection);
}

void TopologyView::addZoomButtons() {
    m_buttons->addAction(QStringLiteral("\u2212"), this, &TopologyView::zoomOut)->setToolTip(tr("Zoom out"));
    m_buttons->addAction(QStringLiteral("+"), this, &TopologyView::zoomIn)->setToolTip(tr("Zoom in"));
    m_buttons->addAction(tr("Fit"), this, &TopologyView::fit)->setToolTip(tr("Show the whole node"));
    m_buttons->setAutoFillBackground(true);
    m_buttons->adjustSize();
}

void TopologyView::present(std::shared_ptr<const Node> node, const Overlay& overlay) {
    m_node = std::move(node);
    const QRectF before = m_item->boundingRect();
    m_item->setPicture(drawNode(*m_node, overlay, textToolsFor(font())));
    const QRectF bounds = m_item->boundingRect();
    // Room all round, so that any corner can be dragged to the middle.
    const double room = 2 * std::max(bounds.width(), bounds.height());
    setSceneRect(bounds.adjusted(-room, -room, room, room));
    if (m_fitted || bounds != before)
        fit();
    followSelection();
}

void TopologyView::followSelection() {
    // A hidden view may still hold another node than the selection's.
    m_item->setHighlight(isVisible() && m_node ? Highlight(*m_node, m_selection.objects()) : Highlight());
}

void TopologyView::showEvent(QShowEvent* event) {
    QGraphicsView::showEvent(event);
    // Queued, since its page hands it the current node only after it is shown.
    QMetaObject::invokeMethod(this, &TopologyView::followSelection, Qt::QueuedConnection);
}

std::optional<ObjectId> TopologyView::objectAt(QPoint point) const {
    return m_item->objectAt(mapToScene(point), zoomAt(transform().m11()));
}

void TopologyView::zoomIn() {
    zoomBy(zoomStep, rect().center());
}

void TopologyView::zoomOut() {
    zoomBy(1 / zoomStep, rect().center());
}

double TopologyView::fittingZoom() const {
    const QRectF bounds = m_item->boundingRect();
    return bounds.isEmpty() ? 1
                            : std::min({viewport()->width() / bounds.width(), viewport()->height() / bounds.height(),
                                        largestFittingZoom});
}

void TopologyView::fit() {
    setTransform(QTransform::fromScale(fittingZoom(), fittingZoom()));
    centerOn(m_item);
    m_fitted = true;
}

void TopologyView::zoomBy(double factor, QPoint anchor) {
    const QPointF held = mapToScene(anchor);
    const double zoom = std::clamp(transform().m11() * factor, fittingZoom() / 2, largestZoom);
    setTransform(QTransform::fromScale(zoom, zoom));
    const QPoint drift = mapFromScene(held) - anchor;
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + drift.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + drift.y());
    m_fitted = false;
}

void TopologyView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    m_buttons->move(width() - m_buttons->width(), 0);
    if (m_fitted)
        fit();
}

void TopologyView::wheelEvent(QWheelEvent* event) {
    zoomBy(std::pow(zoomStep, event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep}),
           event->position().toPoint());
}

void TopologyView::mousePressEvent(QMouseEvent* event) {
    m_pressedAt = event->pos();
    QGraphicsView::mousePressEvent(event);
}

void TopologyView::mouseReleaseEvent(QMouseEvent* event) {
    QGraphicsView::mouseReleaseEvent(event);
    if (event->button() != Qt::LeftButton)
        return;
    if ((event->pos() - m_pressedAt).manhattanLength() >= QApplication::startDragDistance()) {
        m_fitted = false;
        return;
    }
    const auto object = objectAt(event->pos());
    if (!event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier))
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
        return QGraphicsView::viewportEvent(event);
    const auto object = objectAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       object ? propertiesHtml(titleOf(*m_node, *object), propertiesOf(*m_node, *object)) : QString(),
                       this);
    return true;
}

} // namespace clustertune::gui
