#pragma once

#include "gui/session.h"

#include <QDockWidget>

namespace clustertune::gui {

/// What the what-ifs change. Selecting a row lights up its parts.
class WhatIfPanel : public QDockWidget {
    Q_OBJECT

public:
    explicit WhatIfPanel(Session& session);

private:
    std::vector<std::vector<ObjectId>> m_objects; ///< Of each row.
};

} // namespace clustertune::gui
