#pragma once

#include "gui/page.h"
#include "gui/widgets/topology_view.h"

namespace clustertune::gui {

class NodePage : public Page {
    Q_OBJECT

public:
    explicit NodePage(Session& session);

protected:
    void present(const Evaluation& evaluation) override;

private:
    TopologyView* m_picture;
};

} // namespace clustertune::gui
