#pragma once

#include "affinity/rank_maps.h"
#include "audit/audit.h"
#include "support/samples.h"

namespace clustertune::tests {

inline Audit auditOf(const Node& node, const std::vector<OutputFile>& scripts, const std::string& slurm = "23.11") {
    return auditScripts(node, scripts, {slurm}, {}, catalogue());
}

/// The errors and warnings, as "code@file:line".
inline std::string faultsIn(const Audit& audit) {
    return join(mapped(filtered(audit.findings, [](const Finding& one) { return one.severity != Severity::Note; }),
                       [](const Finding& one) {
                           return one.code + "@" + one.place.file + ":" + std::to_string(one.place.line);
                       }),
                " ");
}

} // namespace clustertune::tests
