#pragma once

#include <QWidget>

namespace clustertune::gui {

/// Text fields would keep some of what is meant for the window: dropped files, Export, which on X11 means "end of
/// line", and Undo and Redo when nothing is being typed. This leaves those to the window.
void leaveToWindow(QWidget* window);

} // namespace clustertune::gui
