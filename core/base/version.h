#pragma once

#include <string>

namespace clustertune {

std::string version();

} // namespace clustertune
