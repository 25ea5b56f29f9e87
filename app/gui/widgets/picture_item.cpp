#include "gui/widgets/picture_item.h"

#include "gui/language.h"
#include "gui/widgets/theme.h"

#include <QPainter>
#include <QPainterPath>
#include <QStyleOptionGraphicsItem>
#include <QWidget>

namespace clustertune::gui {
namespace {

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

void PictureItem::setHighlight(Highlight highlight) {
    m_highlight = std::move(highlight);
    update();
}

std::optional<ObjectId> PictureItem::objectAt(QPointF point, Zoom zoom) const {
    for (const Box& box : m_picture.boxes | std::views::reverse)
        if (box.object && box.zooms.has(zoom) && toQt(box.rect).contains(point))
            return box.object;
    return std::nullopt;
}

void PictureItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) {
    const double scale = QStyleOptionGraphicsItem::levelOfDetailFromTransform(painter->worldTransform());
    paintOn(painter, themeOf(widget->palette()), widget->font(), option->exposedRect.adjusted(-4, -4, 4, 4),
            zoomAt(scale));
}

void PictureItem::paintOn(QPainter* painter, const Theme& theme, const QFont& font, const QRectF& exposed,
                          Zoom zoom) const {
    const double scale = QStyleOptionGraphicsItem::levelOfDetailFromTransform(painter->worldTransform());
    const double litWidth = std::max(2.0, 2 / scale);
    const double thinnest = std::max(1.0, 0.7 / scale);

    for (const Box& box : m_picture.boxes) {
        // A selected core shows even where the others are folded.
        const bool lit = m_highlight.lights(box);
        if (!(lit || box.zooms.has(zoom)) || !exposed.intersects(toQt(box.rect)))
            continue;
        painter->setPen(QPen(QColor(lit ? theme.text : theme.stroke(box.paint)), lit ? litWidth : thinnest));
        painter->setBrush(QColor(theme.fill(box.paint)));
        // Round corners cost most of the time, and below a pixel and a half they do not show.
        if (box.cornerRadius() * scale < 1.5)
            painter->drawRect(toQt(box.rect));
        else
            painter->drawRoundedRect(toQt(box.rect), box.cornerRadius(), box.cornerRadius());
    }
    for (const Path& path : m_picture.paths) {
        const Highlight::Light light = m_highlight.lightOf(path);
        const bool narrowest = light == Highlight::Light::Narrowest;
        QPen pen =
            penFor(theme, path.paint, narrowest ? path.width + litWidth : std::max(path.width, thinnest), path.dash);
        if (light != Highlight::Light::Off)
            pen.setColor(narrowest ? colours::vermilion : theme.text);
        if (path.zooms.has(zoom))
            painter->strokePath(outlineOf(path), pen);
    }
    for (const Label& label : m_picture.labels) {
        if (!label.zooms.has(zoom) || !exposed.intersects(toQt(label.bounds())))
            continue;
        painter->setFont(toQt(label.font, font));
        painter->setPen(QColor(theme.textColour(label.font)));
        painter->drawText(QPointF(label.bounds().x, label.baseline()), toQt(label.text));
    }
}

} // namespace clustertune::gui
