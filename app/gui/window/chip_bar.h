#pragma once

#include "gui/session.h"

#include <QToolBar>

namespace clustertune::gui {

/// The second view and the what-ifs, each as a chip that a click takes away. It is hidden while there are none.
class ChipBar : public QToolBar {
    Q_OBJECT

public:
    explicit ChipBar(Session& session);

private:
    void refresh();
    void addChip(const QString& text, const std::function<void(Project&)>& removal);

    Session& m_session;
};

} // namespace clustertune::gui
