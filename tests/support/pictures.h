#pragma once

#include "picture/picture.h"

#include <QRectF>

namespace clustertune::tests {

inline std::string flawInOneZoom(const Picture& picture) {
    const auto rectOf = [](const Rect& rect) { return QRectF(rect.x, rect.y, rect.width, rect.height); };
    const QRectF whole(0, 0, picture.width, picture.height);
    for (const Box& box : picture.boxes)
        if (!whole.contains(rectOf(box.rect)))
            return "a box leaves the picture";
    for (auto label = picture.labels.begin(); label != picture.labels.end(); ++label) {
        if (!whole.contains(rectOf(label->bounds())))
            return label->text + " leaves the picture";
        for (auto other = picture.labels.begin(); other != label; ++other)
            if (rectOf(label->bounds()).intersects(rectOf(other->bounds())))
                return label->text + " overlaps " + other->text;
    }
    return {};
}

/// Names a label that overlaps another or a shape that leaves the picture, at any zoom; empty if there is none.
inline std::string flawIn(const Picture& picture) {
    return flawInOneZoom(seenAt(Zoom::Far, picture)) + flawInOneZoom(seenAt(Zoom::Near, picture)) +
           flawInOneZoom(seenAt(Zoom::Close, picture));
}

} // namespace clustertune::tests
