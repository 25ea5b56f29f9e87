#pragma once

#include "picture/highlight.h"
#include "picture/theme.h"

#include <QGraphicsItem>

namespace clustertune::gui {

/// Paints a Picture in the colours and the font of the view that shows it.
class PictureItem : public QGraphicsItem {
public:
    PictureItem();

    const Picture& picture() const { return m_picture; }
    void setPicture(Picture picture);
    void setHighlight(Highlight highlight);
    /// The innermost.
    std::optional<ObjectId> objectAt(QPointF point, Zoom zoom) const;

    QRectF boundingRect() const override { return {0, 0, m_picture.width, m_picture.height}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

    /// Also for a file, where there is no view.
    void paintOn(QPainter* painter, const Theme& theme, const QFont& font, const QRectF& exposed, Zoom zoom) const;

private:
    Picture m_picture;
    Highlight m_highlight;
};

QRectF toQt(const Rect& rect);

} // namespace clustertune::gui
