#pragma once

#include <QMessageBox>
#include <functional>

namespace clustertune::gui {

struct Answer {
    QString text;
    QMessageBox::ButtonRole role = QMessageBox::RejectRole;
    std::function<void()> effect;
};

/// Opens a box that deletes itself. The text stays text whatever it holds, and Return gives the first answer.
void ask(QWidget* parent, const QString& title, const QString& text, const std::vector<Answer>& answers);

} // namespace clustertune::gui
