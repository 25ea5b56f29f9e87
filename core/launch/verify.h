#pragma once

#include "affinity/layout.h"
#include "catalogue/catalogue.h"

#include <filesystem>

namespace clustertune {

/// One line of probe.sh: what a rank really got.
struct ProbedRank {
    int line = 0;
    std::string host;
    int rank = 0;
    std::map<std::string, std::string> values;
};

/// Other lines, and whatever a launcher puts before the probe's, are passed over. Throws InputError if there is none.
std::vector<ProbedRank> readProbeOutput(const std::filesystem::path& path);

struct Verification {
    int hosts = 0;
    int ranks = 0;
    std::vector<ProbedRank> differing;
    Findings findings;
};

/// Names each rank that is missing or differs from the layout. Hosts that differ alike share a finding. Without
/// `nodes`, the probe says how many there are.
Verification verifyLayout(const Node& node, const Layout& layout, const std::vector<ProbedRank>& probed,
                          const std::string& file, std::optional<int> nodes, const Catalogue& catalogue);

} // namespace clustertune
