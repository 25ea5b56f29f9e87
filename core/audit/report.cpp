#include "audit/report.h"

#include "affinity/layout_checks.h"
#include "base/containers.h"
#include "base/text.h"

namespace clustertune {

void Report::add(Finding finding, const Place& place, std::optional<Finding::Correction> correction) {
    constexpr size_t mostFindings = 500;
    auto* known = findFirst(m_entries, [&](const auto& entry) {
        return entry.first.code == finding.code && entry.first.place.file == place.file &&
               entry.first.place.line == place.line;
    });
    if (muted || (!known && m_entries.size() >= mostFindings))
        return;
    if (!known) {
        finding.place = place;
        finding.correction = std::move(correction);
        known = &m_entries.emplace_back(std::move(finding), CpuSet());
    }
    if (rank)
        known->second.add(*rank);
}

void Report::notUnderstood(Message what, const Place& place) {
    add({"not-understood", Severity::Warning,
         msg("The audit cannot work out {what}, so it cannot say that this is right.").with("what", std::move(what)),
         msg("Give every script that the job uses, or run \"script --probe\" and \"verify\" on the cluster.")},
        place);
}

int Report::errorCount() const {
    return sumOf(m_entries,
                 [](const auto& entry) { return static_cast<int>(entry.first.severity == Severity::Error); });
}

bool Report::hasDoubtAt(const Place& place) const {
    return std::ranges::any_of(m_entries, [&](const auto& entry) {
        const Finding& finding = entry.first;
        return finding.code == "not-understood" && finding.place.file == place.file && finding.place.line == place.line;
    });
}

Findings Report::findings(const std::function<std::vector<ObjectId>(int rank)>& partsOf) const {
    return mapped(m_entries, [&](const auto& entry) {
        auto [finding, ranks] = entry;
        for (const int one : partsOf ? ranks.numbers() : std::vector<int>())
            append(finding.objects, partsOf(one));
        if (!ranks.empty() && finding.severity != Severity::Note)
            finding.message = aboutRanks(ranks, finding.message);
        return finding;
    });
}

std::string Report::lineAt(const Place& place) const {
    const auto source = m_sources.find(place.file);
    return source != m_sources.end() && place.line > 0 && place.line <= std::ssize(source->second)
               ? source->second[place.line - 1]
               : "";
}

std::optional<Finding::Correction> Report::replacing(const Place& place, std::string_view part,
                                                     std::string_view by) const {
    std::string line = lineAt(place);
    const size_t at = line.find(part);
    if (part.empty() || at == std::string::npos)
        return std::nullopt;
    return Finding::Correction{place, line.replace(at, part.size(), by)};
}

std::optional<Finding::Correction> Report::lineBefore(const Place& place, const std::string& added) const {
    Place first = place;
    while (lineAt({first.file, first.line - 1}).ends_with('\\'))
        --first.line;
    const std::string line = lineAt(first);
    if (trimmed(line).empty())
        return std::nullopt;
    return Finding::Correction{first, line.substr(0, line.find_first_not_of(" \t")) + added + "\n" + line};
}

std::optional<Finding::Correction> Report::assigning(const Place& place, const std::string& name,
                                                     const std::optional<std::string>& value) const {
    const std::string line = lineAt(place);
    const std::string_view text = trimmed(line);
    const bool exports = text.starts_with("export " + name + "=");
    if ((!exports && !text.starts_with(name + "=")) || text.ends_with('\\'))
        return std::nullopt;
    // What follows the value, if anything, would be lost.
    const std::string_view rest = textAfter(text, "=");
    const std::string_view given = trimmed(rest.substr(0, rest.find(" #")));
    const bool enclosed = !given.empty() && contains(std::string_view("\"'($"), given.front()) &&
                          contains(std::string_view("\"')"), given.back());
    if (given.find_first_of(" ;") != std::string_view::npos && !enclosed)
        return std::nullopt;
    const std::string indent = line.substr(0, line.find_first_not_of(" \t"));
    return Finding::Correction{place,
                               indent + (value ? (exports ? "export " : "") + name + "=" + *value : "unset " + name)};
}

} // namespace clustertune
