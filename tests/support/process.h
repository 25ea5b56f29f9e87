#pragma once

#include "support/samples.h"

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace clustertune::tests {

struct Finished {
    int exitCode = 0; ///< -1 if a signal ended it.
    std::string out;
    std::string err;
};

struct Surroundings {
    std::filesystem::path folder;
    std::map<std::string, std::string> variables; ///< Besides those of the test itself.
};

/// A running program, which is killed at the end if it still runs. It is no QProcess, since ThreadSanitizer cannot
/// follow the way in which that starts one.
class Program {
public:
    explicit Program(const std::vector<std::string>& words, const Surroundings& surroundings = {});
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program();

    Finished finish();

private:
    Scratch m_output;
    pid_t m_id = 0;
};

Finished runProgram(const std::vector<std::string>& words, const Surroundings& surroundings = {});
/// The real command line, in the C locale.
Finished runCli(const std::vector<std::string>& arguments, Surroundings surroundings = {});

} // namespace clustertune::tests
