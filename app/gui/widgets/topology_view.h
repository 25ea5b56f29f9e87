#pragma once

#include "gui/selection.h"
#include "gui/widgets/picture_item.h"
#include "picture/overlay.h"

#include <QGraphicsView>
#include <QToolBar>

namespace clustertune::gui {

/// The node's picture under any overlay. The wheel zooms, dragging pans, a click selects, and with Ctrl it adds.
class TopologyView : public QGraphicsView {
    Q_OBJECT

public:
    explicit TopologyView(Selection& selection);

    /// The zoom stays as it is unless the picture changes its size.
    void present(std::shared_ptr<const Node> node, const Overlay& overlay);
    const Picture& picture() const { return m_item->picture(); }
    void zoomIn();
    void zoomOut();
    void fit();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void addZoomButtons();
    double fittingZoom() const;
    /// Keeps the point under `anchor` where it is.
    void zoomBy(double factor, QPoint anchor);
    std::optional<ObjectId> objectAt(QPoint point) const;
    void followSelection();

    Selection& m_selection;
    PictureItem* m_item;
    QToolBar* m_buttons;
    std::shared_ptr<const Node> m_node;
    QPoint m_pressedAt;
    bool m_fitted = true; ///< Until the user zooms or pans, the picture follows the size of the view.
};

} // namespace clustertune::gui
