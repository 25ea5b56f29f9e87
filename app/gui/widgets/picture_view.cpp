#include "gui/widgets/picture_view.h"

#include "gui/widgets/view_export.h"

#include <QApplication>
#include <QLayout>
#include <QScrollBar>
#include <QWheelEvent>
#include <cmath>

namespace clustertune::gui {
namespace {

constexpr double zoomStep = 1.25;
constexpr double smallestZoom = 1e-4;
constexpr double largestZoom = 6;
constexpr double largestFittingZoom = 1.6;

} // namespace

PictureView::PictureView(const QString& accessibleName) : m_item(new PictureItem), m_buttons(new QToolBar(this)) {
    setScene(new QGraphicsScene(this));
    scene()->addItem(m_item);
    setAccessibleName(accessibleName);
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    setFrameShape(NoFrame);
    setDragMode(ScrollHandDrag);
    setTransformationAnchor(NoAnchor);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAcceptDrops(false); // The window takes them.
    addZoomButtons();
}

void PictureView::addZoomButtons() {
    m_buttons->addAction(QStringLiteral("\u2212"), this, &PictureView::zoomOut)->setToolTip(tr("Zoom out"));
    m_buttons->addAction(QStringLiteral("+"), this, &PictureView::zoomIn)->setToolTip(tr("Zoom in"));
    m_buttons->addAction(tr("Fit"), this, &PictureView::fit)->setToolTip(tr("Show the whole picture"));
    m_buttons->addAction(tr("Save…"), this, [this] { askToExportView(this, picture(), numbers()); })
        ->setToolTip(tr("Export as SVG, PDF or PNG"));
    for (QAction* action : m_buttons->actions()) {
        m_buttons->widgetForAction(action)->setFocusPolicy(Qt::TabFocus);
        m_buttons->widgetForAction(action)->setAccessibleName(action->toolTip());
    }
    m_buttons->layout()->setContentsMargins({});
    m_buttons->setAutoFillBackground(true);
    m_buttons->adjustSize();
}

void PictureView::setPicture(Picture picture) {
    const QRectF before = m_item->boundingRect();
    m_item->setPicture(std::move(picture));
    const QRectF bounds = m_item->boundingRect();
    // Room all round, so that any corner can be dragged to the middle.
    const double room = 2 * std::max(bounds.width(), bounds.height());
    setSceneRect(bounds.adjusted(-room, -room, room, room));
    if (m_fitted || bounds != before)
        fit();
}

void PictureView::zoomIn() {
    zoomBy(zoomStep, rect().center());
}

void PictureView::zoomOut() {
    zoomBy(1 / zoomStep, rect().center());
}

double PictureView::fittingZoom(QSize room) const {
    const QRectF bounds = m_item->boundingRect();
    return bounds.isEmpty() ? 1
                            : std::clamp(std::min(room.width() / bounds.width(), room.height() / bounds.height()),
                                         smallestZoom, largestFittingZoom);
}

void PictureView::fit() {
    // The picture stays below the buttons or beside them, whichever leaves it larger.
    const QSize below = viewport()->size() - QSize(0, m_buttons->height());
    const QSize beside = viewport()->size() - QSize(2 * m_buttons->width(), 0);
    const double zoom = std::max(fittingZoom(below), fittingZoom(beside));
    const double lift = zoom > fittingZoom(beside) ? m_buttons->height() / zoom / 2 : 0;
    setTransform(QTransform::fromScale(zoom, zoom));
    centerOn(m_item->boundingRect().center() - QPointF(0, lift));
    m_fitted = true;
}

void PictureView::zoomBy(double factor, QPoint anchor) {
    const QPointF held = mapToScene(anchor);
    const double zoom = std::clamp(transform().m11() * factor, fittingZoom(viewport()->size()) / 2, largestZoom);
    setTransform(QTransform::fromScale(zoom, zoom));
    const QPoint drift = mapFromScene(held) - anchor;
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + drift.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + drift.y());
    m_fitted = false;
}

void PictureView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    m_buttons->move(width() - m_buttons->width(), 0);
    if (m_fitted)
        fit();
}

void PictureView::wheelEvent(QWheelEvent* event) {
    zoomBy(std::pow(zoomStep, event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep}),
           event->position().toPoint());
}

void PictureView::mousePressEvent(QMouseEvent* event) {
    m_pressedAt = event->pos();
    QGraphicsView::mousePressEvent(event);
}

void PictureView::mouseReleaseEvent(QMouseEvent* event) {
    QGraphicsView::mouseReleaseEvent(event);
    if (event->button() != Qt::LeftButton)
        return;
    if ((event->pos() - m_pressedAt).manhattanLength() >= QApplication::startDragDistance())
        m_fitted = false;
    else
        clicked(*event);
}

} // namespace clustertune::gui
