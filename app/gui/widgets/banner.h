#pragma once

#include <QFrame>
#include <QLabel>

namespace clustertune::gui {

/// A message above the page, in place of a box that would have to be clicked away.
class Banner : public QFrame {
    Q_OBJECT

public:
    Banner();

    void showProblem(const QString& text);
    void showSuccess(const QString& text);
    QString text() const { return m_label->text(); }

private:
    void showMessage(const QString& text, QColor accent);

    QLabel* m_label;
};

} // namespace clustertune::gui
