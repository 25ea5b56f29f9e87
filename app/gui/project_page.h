#pragma once

#include "gui/page.h"
#include "gui/session.h"
#include "gui/widgets/settings_form.h"

#include <QLabel>
#include <QVBoxLayout>

namespace clustertune::gui {

/// Shows one evaluation. With what-ifs a page has two, side by side.
class Pane : public QWidget {
public:
    /// `other` is what the pane beside it shows, or null.
    virtual void present(const Evaluation& evaluation, const Evaluation* other) = 0;
};

/// One view of the project. It is brought up to date when it is on screen, not while it is hidden.
class ProjectPage : public Page {
    Q_OBJECT

public:
    /// `command` is the one that gives the same result.
    ProjectPage(Session& session, const QString& name, const QString& title, ProjectCommand command);

    SettingsForm* settings() const override { return m_settings; }
    std::string commandLine() const override;
    Findings findings() const override;
    Selection& selection() override { return m_session.selection(); }

protected:
    Session& session() const { return m_session; }
    virtual Pane* makePane(Selection& selection) = 0;
    /// For what both panes share.
    virtual void presentShared(const Evaluation& /*evaluation*/) {}
    /// Holds the panes, and takes further rows above and below them.
    QVBoxLayout* rows() const { return m_rows; }
    void showEvent(QShowEvent* event) override;

private:
    struct Side {
        QWidget* frame = nullptr;
        QLabel* heading = nullptr;
        Pane* pane = nullptr;
    };

    Side makeSide(Selection& selection, const QString& heading);
    void presentIfShown();

    Session& m_session;
    ProjectCommand m_command;
    SettingsForm* m_settings;
    QVBoxLayout* m_rows;
    QHBoxLayout* m_sides;
    Side m_before;
    Side m_after;
    bool m_stale = true;
};

} // namespace clustertune::gui
