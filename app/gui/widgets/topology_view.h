#pragma once

#include "gui/selection.h"
#include "gui/widgets/picture_view.h"
#include "picture/overlay.h"

namespace clustertune::gui {

/// The node's picture under any overlay. A click selects, and with Ctrl it adds.
class TopologyView : public PictureView {
    Q_OBJECT

public:
    explicit TopologyView(Selection& selection);

    void present(std::shared_ptr<const Node> node, const Overlay& overlay);

protected:
    void clicked(const QMouseEvent& event) override;
    void showEvent(QShowEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    std::optional<ObjectId> objectAt(QPoint point) const;
    void followSelection();

    Selection& m_selection;
    std::shared_ptr<const Node> m_node;
};

} // namespace clustertune::gui
