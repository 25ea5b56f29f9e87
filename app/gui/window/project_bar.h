#pragma once

#include "gui/session.h"

#include <QComboBox>
#include <QLabel>
#include <QSpinBox>
#include <QToolBar>

namespace clustertune::gui {

/// What all pages share: the node, how many of it, the library, a field for what-ifs, and Export.
class ProjectBar : public QToolBar {
    Q_OBJECT

public:
    ProjectBar(Session& session, QAction* openAction, QAction* exportAction);

private:
    void addLabelled(const QString& text, QWidget* field);
    void addWhatIfField();
    void refresh();

    Session& m_session;
    QComboBox* m_picker;
    QSpinBox* m_nodeCount;
    QLabel* m_facts;
};

} // namespace clustertune::gui
