#pragma once

#include "base/text_table.h"
#include "gui/widgets/picture_item.h"

#include <QGraphicsView>
#include <QToolBar>

namespace clustertune::gui {

/// Any picture. The wheel zooms and dragging pans.
class PictureView : public QGraphicsView {
    Q_OBJECT

public:
    explicit PictureView(const QString& accessibleName);

    /// The zoom stays as it is unless the picture changes its size.
    void setPicture(Picture picture);
    const Picture& picture() const { return m_item->picture(); }
    void zoomIn();
    void zoomOut();
    void fit();

protected:
    PictureItem& item() const { return *m_item; }
    /// A press and release that was no drag.
    virtual void clicked(const QMouseEvent& /*event*/) {}

    /// What it exports as CSV.
    virtual std::optional<TextTable> numbers() const { return std::nullopt; }
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void addZoomButtons();
    double fittingZoom(QSize room) const;
    /// Keeps the point under `anchor` where it is.
    void zoomBy(double factor, QPoint anchor);

    PictureItem* m_item;
    QToolBar* m_buttons;
    QPoint m_pressedAt;
    bool m_fitted = true; ///< Until the user zooms or pans, the picture follows the size of the view.
};

} // namespace clustertune::gui
