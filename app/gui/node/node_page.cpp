#include "gui/node/node_page.h"

#include "gui/language.h"
#include "gui/node/heat_map.h"
#include "gui/widgets/topology_view.h"

#include <QStackedLayout>

namespace clustertune::gui {
namespace {

class NodePane : public Pane {
public:
    NodePane(Selection& selection, const QTabBar* tabs)
        : m_picture(new TopologyView(selection)), m_heatMap(new HeatMap(selection)) {
        auto* stack = new QStackedLayout(this);
        stack->addWidget(m_picture);
        stack->addWidget(m_heatMap);
        stack->setCurrentIndex(tabs->currentIndex());
        connect(tabs, &QTabBar::currentChanged, stack, &QStackedLayout::setCurrentIndex);
    }

    void present(const Evaluation& evaluation, const Evaluation* /*other*/) override {
        m_picture->present(evaluation.node, {});
        m_heatMap->present(*evaluation.node);
    }

private:
    TopologyView* m_picture;
    HeatMap* m_heatMap;
};

} // namespace

NodePage::NodePage(Session& session)
    : ProjectPage(session, QStringLiteral("node"), tr("Node"), ProjectCommand::Show),
      m_tabs(newTabs({tr("Picture"), tr("Heat map")})) {
    m_tabs->setDocumentMode(true);
    rows()->insertWidget(0, m_tabs);

    std::vector<SettingsForm::Choice> models{{tr("From the file"), QStringLiteral("")}};
    for (const GpuModel& model : session.catalogue().devices().gpus())
        models.push_back({toQt(model.name), toQt(model.key)});
    settings()->addHint(tr("For what the file lacks or gets wrong:"));
    settings()->addChoice("gpu-model", tr("GPU model"), models);
    settings()->addText("gpu-memory", tr("GPU memory"), tr("such as 40G"));
    settings()->addText("memory", tr("Node memory"), tr("such as 512G"));
    settings()->addText("nic-speed", tr("NIC speed"), tr("such as 200G"));
    settings()->addSwitch("assume-up", tr("Take all ports to be up"));
}

Pane* NodePage::makePane(Selection& selection) {
    return new NodePane(selection, m_tabs);
}

} // namespace clustertune::gui
