#include "gui/window/field_keys.h"

#include <QAbstractSpinBox>
#include <QKeyEvent>
#include <QLineEdit>

namespace clustertune::gui {
namespace {

class WindowKeys : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* field, QEvent* event) override {
        const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
        if (!key)
            return false;
        const auto* line = qobject_cast<QLineEdit*>(field);
        const bool typing = line && line->isModified();
        return key->keyCombination() == (Qt::CTRL | Qt::Key_E) ||
               (!typing && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)));
    }
};

} // namespace

void leaveToWindow(QWidget* window) {
    auto* keys = new WindowKeys(window);
    for (QWidget* field : window->findChildren<QWidget*>()) {
        if (qobject_cast<QLineEdit*>(field) || qobject_cast<QAbstractSpinBox*>(field)) {
            field->setAcceptDrops(false);
            field->installEventFilter(keys);
        }
    }
}

} // namespace clustertune::gui
