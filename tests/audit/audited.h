#pragma once

#include "affinity/rank_maps.h"
#include "audit/audit.h"
#include "support/samples.h"

#include <fmt/format.h>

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

struct Case {
    const char* node;
    const char* job;
    const char* wrapper;
    const char* faults;
    bool mends; ///< The corrected lines leave no fault.
    const char* slurm = "23.11";
};

/// Empty if each case has just its faults.
inline std::string problemsWith(const std::vector<Case>& cases) {
    std::string problems;
    for (const Case& one : cases) {
        const Node node = nodeNamed(one.node);
        std::vector<OutputFile> scripts{{"job", one.job}};
        if (*one.wrapper != '\0')
            scripts.push_back({"w", one.wrapper});
        const Audit audit = auditOf(node, scripts, one.slurm);
        const std::string left =
            one.mends ? faultsIn(auditOf(node, correctedScripts(scripts, audit.findings), one.slurm)) : "";
        if (faultsIn(audit) != one.faults || !left.empty())
            problems += fmt::format("\n{}\n  \"{}\" in place of \"{}\"; once corrected \"{}\"", one.job,
                                    faultsIn(audit), one.faults, left);
    }
    return problems;
}

} // namespace clustertune::tests
