#pragma once

#include "base/names.h"
#include "picture/theme.h"

#include <QPalette>
#include <QPen>

/// Pictures and plots take their colours from the palette, so they follow a dark desktop.
namespace clustertune::gui {

enum class ColourScheme : std::uint8_t { System, Light, Dark };
inline constexpr Names<ColourScheme, 3> colourSchemeNames{{"system", "light", "dark"}};

/// For the whole application.
void applyColourScheme(ColourScheme scheme);

Theme themeOf(const QPalette& palette);
QPen penFor(const Theme& theme, const Paint& paint, double width, Dash dash);

} // namespace clustertune::gui
