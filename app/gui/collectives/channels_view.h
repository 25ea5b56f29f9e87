#pragma once

#include "gui/collectives/collectives_view.h"
#include "gui/session.h"
#include "gui/widgets/table_model.h"
#include "gui/widgets/topology_view.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace clustertune::gui {

/// Channels drawn on the node, all together or one at a time, above each link's load.
class ChannelsView : public CollectivesView {
    Q_OBJECT

public:
    enum class Source : std::uint8_t { Library, Best };

    ChannelsView(Source source, Session& session, Selection& selection);

    void present(const CollectivesSubject& subject) override;

private:
    void presentGraph();
    void presentChannels();

    Source m_source;
    QPushButton* m_find;
    QWidget* m_results;
    QComboBox* m_graph;
    QSpinBox* m_channel;
    QLabel* m_remark;
    TopologyView* m_picture;
    TableModel* m_figures;
    TableModel* m_loads;
    Evaluation m_shown;
    std::vector<ChannelGraph> m_graphs; ///< As in the list.
    std::vector<LinkLoad> m_shownLoads;
};

} // namespace clustertune::gui
