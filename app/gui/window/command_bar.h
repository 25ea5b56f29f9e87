#pragma once

#include "gui/session.h"

#include <QLineEdit>

namespace clustertune::gui {

/// The command line that reproduces the page on screen.
class CommandBar : public QWidget {
    Q_OBJECT

public:
    explicit CommandBar(Session& session);

    void setCommand(ProjectCommand command);

private:
    void refresh();

    Session& m_session;
    QLineEdit* m_line;
    ProjectCommand m_command = ProjectCommand::Show;
};

} // namespace clustertune::gui
