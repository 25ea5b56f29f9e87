#pragma once

#include <map>
#include <string>
#include <string_view>

namespace clustertune {

/// The files of resources/, by their path below it. The build generates the definition.
std::map<std::string, std::string_view> embeddedResources();

} // namespace clustertune
