#pragma once

#include <QMainWindow>

namespace clustertune::gui {

/// The glossary, the keys of the menus before it, and the version.
void addHelpMenu(QMainWindow* window);

} // namespace clustertune::gui
