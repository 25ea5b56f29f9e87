#include "base/finding.h"

#include <algorithm>

namespace clustertune {

std::string_view severityKey(Severity severity) {
    switch (severity) {
    case Severity::Error: return "error";
    case Severity::Warning: return "warning";
    case Severity::Note: break;
    }
    return "note";
}

Message findingLabel(const Finding& finding) {
    switch (finding.severity) {
    case Severity::Error: return msg("Error");
    case Severity::Warning: return msg("Warning");
    case Severity::Note: break;
    }
    return finding.isAssumption() ? msg("Assumption") : msg("Note");
}

Message Finding::withFix() const {
    const Message text = Message::joined({message, fix}, " ");
    return place.file.empty() ? text : InputError(text, place).message();
}

Message followedBy(Message report, const Findings& findings) {
    std::vector parts{std::move(report)};
    append(parts, mapped(findings, &Finding::withFix));
    return Message::joined(parts, " ");
}

bool hasFaults(const Findings& findings) {
    return std::ranges::any_of(findings, [](const Finding& one) { return one.severity != Severity::Note; });
}

Findings sortedByUrgency(Findings findings) {
    std::ranges::stable_sort(
        findings, {}, [](const Finding& finding) { return std::pair(finding.severity, finding.isAssumption()); });
    return findings;
}

} // namespace clustertune
