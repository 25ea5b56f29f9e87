#pragma once

#include "gui/session.h"

#include <QTextBrowser>

namespace clustertune::gui {

/// The facts of the selected part, the route between two, or the whole node when nothing is selected.
class Inspector : public QTextBrowser {
    Q_OBJECT

public:
    explicit Inspector(Session& session);

private:
    void refresh();
    void present(const QString& html);

    Session& m_session;
    QString m_html;
};

} // namespace clustertune::gui
