#include "gui/widgets/question.h"

#include <QPushButton>

namespace clustertune::gui {

void ask(QWidget* parent, const QString& title, const QString& text, const std::vector<Answer>& answers) {
    auto* box = new QMessageBox(QMessageBox::Question, {}, {}, QMessageBox::NoButton, parent->window());
    box->setTextFormat(Qt::PlainText);
    box->setText(title + QStringLiteral("\n\n") + text);
    box->setAttribute(Qt::WA_DeleteOnClose);
    for (const Answer& answer : answers) {
        QPushButton* button = box->addButton(answer.text, answer.role);
        if (!box->defaultButton())
            box->setDefaultButton(button);
        // Queued, so that the box is gone when the next one opens.
        if (answer.effect)
            QObject::connect(button, &QPushButton::clicked, parent, [parent, effect = answer.effect] {
                QMetaObject::invokeMethod(parent, effect, Qt::QueuedConnection);
            });
    }
    box->open();
}

} // namespace clustertune::gui
