#pragma once

#include <QLabel>

namespace clustertune::gui {

/// A label for a few sentences, which stay text whatever they hold.
inline QLabel* newParagraph() {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setWordWrap(true);
    label->setMargin(6);
    return label;
}

} // namespace clustertune::gui
