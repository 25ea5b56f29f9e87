#include "gui/node/node_page.h"

#include "gui/language.h"

#include <QVBoxLayout>

namespace clustertune::gui {

NodePage::NodePage(Session& session)
    : Page(session, QStringLiteral("node"), tr("Node"), ProjectCommand::Show),
      m_picture(new TopologyView(session.selection())) {
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->addWidget(m_picture);

    std::vector<SettingsForm::Choice> models{{tr("From the file"), QStringLiteral("")}};
    for (const GpuModel& model : session.catalogue().devices().gpus())
        models.push_back({toQt(model.name), toQt(model.key)});
    settings()->addHint(tr("For what the file lacks or gets wrong:"));
    settings()->addChoice("gpu-model", tr("GPU model"), models);
    settings()->addText("gpu-memory", tr("GPU memory"), tr("such as 40G"));
    settings()->addText("memory", tr("Node memory"), tr("such as 512G"));
    settings()->addText("nic-speed", tr("NIC speed"), tr("such as 200G"));
}

void NodePage::present(const Evaluation& evaluation) {
    m_picture->present(evaluation.node, {});
}

} // namespace clustertune::gui
