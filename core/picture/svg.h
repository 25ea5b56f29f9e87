#pragma once

#include "picture/theme.h"

namespace clustertune {

/// One <svg> element that needs nothing else, so it serves as a file and inside a page.
std::string toSvg(const Picture& picture, const Theme& theme = {});

} // namespace clustertune
