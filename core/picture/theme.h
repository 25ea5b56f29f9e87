#pragma once

#include "picture/picture.h"

namespace clustertune {

/// 0xRRGGBB
using Colour = std::uint32_t;

/// The colours of pictures and plots, on a light or a dark ground.
struct Theme {
    Colour background = 0xffffff;
    Colour text = 0x1c2026;

    Colour stroke(const Paint& paint) const;
    Colour fill(const Paint& paint) const;
    Colour textColour(const Font& font) const;
};

} // namespace clustertune
