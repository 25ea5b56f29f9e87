#pragma once

#include "picture/theme.h"

namespace clustertune {

/// One <svg> element that needs nothing else, so it serves as a file and inside a page.
std::string toSvg(Picture picture, const Theme& theme = {});

} // namespace clustertune
