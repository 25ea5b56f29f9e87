#pragma once

#include "gui/window/main_window.h"

namespace clustertune::gui {

/// Pages, zoom, colours, language and panels. The window must have its pages and panels.
void addViewMenu(MainWindow* window, const std::vector<Page*>& pages, Preferences& preferences);

} // namespace clustertune::gui
