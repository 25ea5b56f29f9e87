#pragma once

#include <QLineEdit>

namespace clustertune::gui {

/// The command line that reproduces the page on screen.
class CommandBar : public QWidget {
    Q_OBJECT

public:
    CommandBar();

    void present(const std::string& line);

private:
    QLineEdit* m_line;
};

} // namespace clustertune::gui
