#pragma once

#include "base/cpu_set.h"
#include "base/finding.h"

#include <map>

namespace clustertune {

/// Gathers the findings on some scripts. What several ranks meet on one line is one finding, which names them.
class Report {
public:
    /// The lines of each script, by its name.
    using Sources = std::map<std::string, std::vector<std::string>>;

    explicit Report(const Sources& sources) : m_sources(sources) {}

    void add(Finding finding, const Place& place, std::optional<Finding::Correction> correction = {});
    /// `what` completes "The audit cannot work out".
    void notUnderstood(Message what, const Place& place);
    int errorCount() const;
    /// Whether something on that line was not understood.
    bool hasDoubtAt(const Place& place) const;
    /// `partsOf` gives what a finding on a rank lights up.
    Findings findings(const std::function<std::vector<ObjectId>(int rank)>& partsOf = {}) const;

    std::string lineAt(const Place& place) const;
    /// These give nothing if the line lacks `part`, as when it comes from a variable.
    std::optional<Finding::Correction> replacing(const Place& place, std::string_view part, std::string_view by) const;
    std::optional<Finding::Correction> lineBefore(const Place& place, const std::string& added) const;
    /// For a line that holds just one assignment to this variable.
    std::optional<Finding::Correction> assigning(const Place& place, const std::string& name,
                                                 const std::optional<std::string>& value) const;

    std::optional<int> rank; ///< The local rank that is being followed.
    bool muted = false;      ///< What is followed is only for comparison.

private:
    const Sources& m_sources;
    std::vector<std::pair<Finding, CpuSet>> m_entries;
};

} // namespace clustertune
