#pragma once

#include "gui/project_page.h"

#include <QTabBar>

namespace clustertune::gui {

/// The files that the cluster will run, and the audit of the user's own.
class JobPage : public ProjectPage {
    Q_OBJECT

public:
    JobPage(Session& session, QAction* exportAction);

    std::string commandLine() const override;
    Findings findings() const override;
    bool showsNode() const override { return false; }

protected:
    Pane* makePane(Selection& selection) override;
    void presentShared(const Evaluation& evaluation) override;

private:
    void addSettings();

    QTabBar* m_tabs;
    std::vector<OutputFile> m_files;
    std::vector<std::string> m_audited;
};

} // namespace clustertune::gui
