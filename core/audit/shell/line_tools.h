#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace clustertune {

using Texts = std::vector<std::string>;
using ToolOutput = std::optional<std::string>; ///< Nothing if the tool is used in a way that is not followed.

/// Takes "-x VALUE" or "-xVALUE" out of the arguments.
ToolOutput takeOption(Texts& arguments, std::string_view name);

/// Whether it is one of the tools that pick, count or join the lines of a file or of their input.
bool isLineTool(std::string_view tool);
ToolOutput outputOfLineTool(std::string_view tool, Texts arguments, const std::string& input);

} // namespace clustertune
