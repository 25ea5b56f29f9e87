#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Slurm's lists of hosts, such as "gpu[01-04,09],login1".
namespace clustertune {

/// Each host once, in the order given. Commas, semicolons, blanks and line ends separate, and "#" starts a comment.
/// Throws InputError, which names `file` and the line if there is a file.
std::vector<std::string> expandHostList(std::string_view text, const std::string& file = {});

/// The file of this name if there is one, or else the text itself.
std::vector<std::string> readHosts(const std::string& listOrFile);

/// Sorted, with names that differ only in their last number joined into ranges.
std::string compressHostList(std::vector<std::string> hosts);

} // namespace clustertune
