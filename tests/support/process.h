#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace clustertune::tests {

struct Finished {
    int exitCode = 0; ///< -1 if it crashed or could not start.
    std::string out;
    std::string err;
};

struct Surroundings {
    std::filesystem::path folder;
    std::map<std::string, std::string> variables; ///< Besides those of the test itself.
};

Finished runProgram(const std::vector<std::string>& words, const Surroundings& surroundings = {});
/// The real command line, in the C locale.
Finished runCli(const std::vector<std::string>& arguments, Surroundings surroundings = {});

} // namespace clustertune::tests
