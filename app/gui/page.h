#pragma once

#include "gui/session.h"
#include "gui/widgets/settings_form.h"

#include <QWidget>

namespace clustertune::gui {

/// One view of the project. It is brought up to date when it is on screen, not while it is hidden.
class Page : public QWidget {
    Q_OBJECT

public:
    /// `name` is the word for --page, and `command` is the one that gives the same result.
    Page(Session& session, const QString& name, const QString& title, ProjectCommand command);

    ProjectCommand command() const { return m_command; }
    /// The page's few settings. The window puts them into its side panel, which then owns them.
    SettingsForm* settings() const { return m_settings; }

protected:
    Session& session() const { return m_session; }
    virtual void present(const Evaluation& evaluation) = 0;
    void showEvent(QShowEvent* event) override;

private:
    void presentIfShown();

    Session& m_session;
    ProjectCommand m_command;
    SettingsForm* m_settings;
    bool m_stale = true;
};

/// Fills `host` with a picture above its table, and a handle between them.
void splitAbove(QWidget* host, QWidget* picture, QWidget* table);

} // namespace clustertune::gui
