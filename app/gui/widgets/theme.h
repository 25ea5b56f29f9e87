#pragma once

#include "picture/theme.h"

#include <QPalette>
#include <QPen>

/// Pictures and plots take their colours from the palette, so they follow a dark desktop.
namespace clustertune::gui {

Theme themeOf(const QPalette& palette);
QPen penFor(const Theme& theme, const Paint& paint, double width, Dash dash);

} // namespace clustertune::gui
