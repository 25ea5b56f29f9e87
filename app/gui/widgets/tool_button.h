#pragma once

#include <QToolButton>

namespace clustertune::gui {

/// A tool bar's buttons are flat, and Tab passes them by.
inline void makePlainButton(QWidget* ofToolBar) {
    qobject_cast<QToolButton*>(ofToolBar)->setAutoRaise(false);
    ofToolBar->setFocusPolicy(Qt::TabFocus);
}

} // namespace clustertune::gui
