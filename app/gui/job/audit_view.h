#pragma once

#include "gui/session.h"
#include "gui/widgets/table_model.h"
#include "gui/widgets/topology_view.h"

#include <QLabel>
#include <QPushButton>

namespace clustertune::gui {

/// The layout that someone's own scripts would give, with the faulty ranks lit.
class AuditView : public QWidget {
    Q_OBJECT

public:
    AuditView(Session& session, Selection& selection);

    void present(const Evaluation& evaluation);

private:
    void adopt(const Audit& audit);

    Session& m_session;
    Selection& m_selection;
    std::shared_ptr<const Node> m_node;
    std::shared_ptr<const ScriptAudit> m_audit;
    TopologyView* m_picture;
    TableModel* m_ranks = new TableModel;
    QLabel* m_verdict;
    QPushButton* m_adopt;
    QPushButton* m_adoptCorrected;
    QPushButton* m_saveCorrected;
};

} // namespace clustertune::gui
