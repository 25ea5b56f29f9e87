#include "gui/widgets/picture_item.h"

#include "gui/language.h"
#include "gui/widgets/theme.h"

#include <QPainter>
#include <QPainterPath>
#include <QStyleOptionGraphicsItem>
#include <QWidget>

namespace clustertune::gui {
namespace {

/// Below this zoom the small print cannot be read, and only takes time.
constexpr double zoomForDetail = 0.5;

QPointF pointOf(Point point) {
    return {point.x, point.y};
}

QPainterPath outlineOf(const Path& path) {
    QPainterPath outline(pointOf(path.start));
    for (const Path::Segment& segment : path.segments)
        outline.cubicTo(pointOf(segment.leaving), pointOf(segment.arriving), pointOf(segment.end));
    return outline;
}

} // namespace

QRectF toQt(const Rect& rect) {
    return {rect.x, rect.y, rect.width, rect.height};
}

PictureItem::PictureItem() {
    setFlag(ItemUsesExtendedStyleOption);
}

void PictureItem::setPicture(Picture picture) {
    prepareGeometryChange();
    m_picture = std::move(picture);
    update();
}

void PictureItem::setHighlighted(const std::vector<ObjectId>& objects) {
    m_highlighted = {objects.begin(), objects.end()};
    update();
}

std::optional<ObjectId> PictureItem::objectAt(QPointF point) const {
    for (const Box& box : m_picture.boxes | std::views::reverse)
        if (box.object && toQt(box.rect).contains(point))
            return box.object;
    return std::nullopt;
}

void PictureItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) {
    const Theme theme = themeOf(widget->palette());
    const QRectF exposed = option->exposedRect.adjusted(-4, -4, 4, 4);
    const auto isLit = [&](ObjectId object) { return m_highlighted.contains(object); };

    for (const Box& box : m_picture.boxes) {
        if (!exposed.intersects(toQt(box.rect)))
            continue;
        const bool lit = box.object && isLit(*box.object);
        painter->setPen(QPen(QColor(lit ? theme.text : theme.stroke(box.paint)), lit ? 2 : 1));
        painter->setBrush(QColor(theme.fill(box.paint)));
        painter->drawRoundedRect(toQt(box.rect), box.cornerRadius(), box.cornerRadius());
    }
    for (const Path& path : m_picture.paths) {
        QPen pen = penFor(theme, path.paint, path.width, path.dash);
        if (std::ranges::any_of(path.objects, isLit))
            pen.setColor(theme.text);
        painter->strokePath(outlineOf(path), pen);
    }
    const bool detailed =
        QStyleOptionGraphicsItem::levelOfDetailFromTransform(painter->worldTransform()) >= zoomForDetail;
    for (const Label& label : m_picture.labels) {
        if ((label.foldLevel > 0 && !detailed) || !exposed.intersects(toQt(label.bounds())))
            continue;
        painter->setFont(toQt(label.font, widget->font()));
        painter->setPen(QColor(theme.textColour(label.font)));
        painter->drawText(QPointF(label.bounds().x, label.baseline()), toQt(label.text));
    }
}

} // namespace clustertune::gui
