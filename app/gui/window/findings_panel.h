#pragma once

#include "gui/session.h"

#include <QDockWidget>

namespace clustertune::gui {

/// The findings and assumptions of the whole project. Selecting one lights up its objects.
class FindingsPanel : public QDockWidget {
    Q_OBJECT

public:
    explicit FindingsPanel(Session& session);
};

} // namespace clustertune::gui
