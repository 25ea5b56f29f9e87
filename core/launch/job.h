#pragma once

#include "affinity/layout.h"
#include "base/files.h"

#include <map>

namespace clustertune {

struct JobOptions {
    std::vector<std::string> command; ///< If it is empty, the job takes its program from its own arguments.
    bool allGpusVisible = false;      ///< For programs that choose their GPU by local rank.

    bool operator==(const JobOptions&) const = default;
};

/// All that the scripts of any scheduler are written from.
struct Job {
    const Node& node;
    const Layout& layout;
    int nodes = 1;
    JobOptions options;
    std::map<std::string, std::string> environment;
};

struct JobScripts {
    std::vector<OutputFile> files; ///< The one to submit comes first.
    Findings findings;
};

} // namespace clustertune
