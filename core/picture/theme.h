#pragma once

#include "picture/picture.h"

namespace clustertune {

/// 0xRRGGBB
using Colour = std::uint32_t;

/// From the colour-blind-safe set of Okabe and Ito, with a grey. Each shows on a light and on a dark ground.
namespace colours {
inline constexpr Colour blue = 0x0072b2;
inline constexpr Colour vermilion = 0xd55e00;
inline constexpr Colour green = 0x009e73;
inline constexpr Colour orange = 0xe69f00;
inline constexpr Colour grey = 0x7c828a;
} // namespace colours

/// The colours of pictures and plots, on a light or a dark ground.
struct Theme {
    Colour background = 0xffffff;
    Colour text = 0x1c2026;

    Colour stroke(const Paint& paint) const;
    Colour fill(const Paint& paint) const;
    Colour textColour(const Font& font) const;
    /// For a cell of a heat map, from 0 to 1.
    Colour heat(double warmth) const;
};

} // namespace clustertune
