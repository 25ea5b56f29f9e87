#pragma once

#include "gui/page.h"

#include <QPlainTextEdit>
#include <QTabBar>

namespace clustertune::gui {

/// The files that the cluster will run.
class JobPage : public Page {
    Q_OBJECT

public:
    JobPage(Session& session, QAction* exportAction);

protected:
    void present(const Evaluation& evaluation) override;

private:
    void presentFile();

    QTabBar* m_tabs;
    QPlainTextEdit* m_text;
    std::vector<OutputFile> m_files;
};

} // namespace clustertune::gui
