#include "audit/audit.h"

#include "affinity/layout_table.h"
#include "affinity/rank_maps.h"
#include "audit/habits.h"
#include "audit/side_by_side.h"
#include "base/limits.h"

namespace clustertune {
namespace {

std::vector<std::string> linesOf(const std::string& content) {
    const std::string text = replacedAll(replacedAll(withoutByteOrderMark(content), "\r\n", "\n"), "\r", "\n");
    return mapped(split(text, '\n'), [](std::string_view line) { return std::string(line); });
}

std::vector<SlurmEra> erasOf(const std::string& version) {
    using enum SlurmEra;
    if (version.empty())
        return {From2311, From2205, Until2108};
    const std::string_view digits =
        std::string_view(version).substr(std::min(version.find_first_of("0123456789"), version.size()));
    const auto parts = mapped(split(digits, '.'), parseInteger);
    if (parts.size() < 2 || !parts[0] || !parts[1])
        throw InputError(msg("\"{value}\" is not a version of Slurm such as 23.02.").with("value", excerpt(version)));
    if (std::pair(*parts[0], *parts[1]) >= std::pair<std::int64_t, std::int64_t>(23, 11))
        return {From2311};
    return {parts[0] >= 22 ? From2205 : Until2108};
}

Message nameOf(SlurmEra era) {
    if (era == SlurmEra::From2205)
        return msg("22.05 and 23.02");
    return era == SlurmEra::Until2108 ? msg("21.08 and earlier") : msg("23.11 and later");
}

std::vector<ObjectId> partsOf(const Audit& audit, int rank) {
    const Layout* layout = audit.shownLayout();
    return layout && rank < layout->ranks.count() ? objectsOf(layout->ranks[LocalRank(rank)]) : std::vector<ObjectId>();
}

class Auditor {
public:
    Auditor(const Node& node, const std::vector<OutputFile>& scripts, const AuditOptions& options,
            const SiteProfile& site, const Catalogue& catalogue)
        : m_node(node), m_scripts(scripts), m_options(options), m_site(site), m_catalogue(catalogue) {
        for (const OutputFile& script : scripts)
            m_sources[script.name] = linesOf(script.content);
    }

    /// `dependsOnEra` is set if another release of Slurm might give another result.
    Audit auditFor(SlurmEra era, bool& dependsOnEra) const {
        Audit audit;
        std::set<std::string, std::less<>> scriptsRun;
        for (const OutputFile& script : m_scripts) {
            // Without arguments a script may only print its usage.
            for (const bool withProgram : {false, true}) {
                Report report(m_sources);
                Tracer tracer(m_node, m_catalogue, m_site, era,
                              Request::read(script.name, m_sources, m_node, era, report), m_sources, report);
                const bool followed = isStart(script) && follow(tracer, script, withProgram);
                if (isStart(script) && !followed && !withProgram)
                    continue;
                if (isStart(script) && !followed && !hasFaults(report.findings()))
                    report.notUnderstood(msg("where the job starts its program"), {script.name});
                checkText(tracer, script);
                dependsOnEra |= tracer.metSrun() || tracer.scene().request.scheduler == Scheduler::Slurm;
                for (auto launch = tracer.launches().begin();
                     Layout& layout : recoverLayouts(tracer.scene(), tracer.launches()))
                    audit.launches.push_back({(launch++)->launch.place, std::move(layout)});
                scriptsRun.merge(tracer.scriptsRun);
                append(audit.findings, report.findings([&](int rank) { return partsOf(audit, rank); }));
                break;
            }
        }
        Report unreached(m_sources);
        for (const OutputFile& script : m_scripts)
            if (isShell(script) && placesRanks(script) && !scriptsRun.contains(baseName(script.name)) &&
                !hasFaults(audit.findings))
                unreached.notUnderstood(msg("how the job comes to run this script"), {script.name});
        append(audit.findings, unreached.findings());
        return audit;
    }

private:
    static bool isShell(const OutputFile& script) {
        const auto lines = linesOf(script.content);
        return lines.front().starts_with("#!") ? hasText(lines.front(), "sh")
                                               : !trimmed(lines.front()).starts_with("rank ");
    }

    /// A script that no other one names, or that has directives.
    bool isStart(const OutputFile& script) const {
        const auto namesIt = [&](const OutputFile& other) {
            return &other != &script && hasText(other.content, baseName(script.name));
        };
        const auto hasDirectives = [](const OutputFile& one) {
            return std::ranges::any_of(words("#SBATCH #PBS #BSUB #flux:"), [&](std::string_view mark) {
                return hasText(one.content, "\n" + std::string(mark));
            });
        };
        return isShell(script) && (hasDirectives(script) || std::ranges::none_of(m_scripts, namesIt) ||
                                   (&script == &m_scripts.front() && std::ranges::none_of(m_scripts, hasDirectives) &&
                                    rankVariableOf(script).empty()));
    }

    /// Without its comments and messages.
    std::string codeOf(const OutputFile& script) const {
        std::string code;
        for (const std::string& line : m_sources.at(script.name))
            code += trimmed(line).starts_with('#') || hasText(line, "echo") ? "" : line + "\n";
        return code;
    }

    bool placesRanks(const OutputFile& script) const {
        const std::string code = codeOf(script);
        return std::ranges::any_of(words(code), isLauncher) || !rankVariableOf(script).empty() ||
               hasText(code, "exec ");
    }

    /// The first that a wrapper reads. Empty for a script that starts a launcher or sets the variable itself.
    std::string rankVariableOf(const OutputFile& script) const {
        const std::string code = codeOf(script);
        if (std::ranges::any_of(words(code), isLauncher))
            return {};
        const std::string* found = findFirst(m_catalogue.launch().localRankVariables, [&](const std::string& name) {
            return hasText(code, name) && !hasText(code, name + "=");
        });
        return found ? *found : "";
    }

    bool follow(Tracer& tracer, const OutputFile& script, bool withProgram) const {
        const std::string variable = tracer.scene().request.scheduler == Scheduler::None ? rankVariableOf(script) : "";
        try {
            if (variable.empty()) {
                tracer.followJob(script.name,
                                 withProgram ? std::vector<std::string>{"PROGRAM"} : std::vector<std::string>());
            } else {
                const int units = sumOf(m_node.jobGpus(), [&](GpuIndex gpu) { return m_node.gpus[gpu].units; });
                const int ranks =
                    m_options.ranksPerNode.value_or(units > 0 ? units : planLayout(m_node, {}).ranks.count());
                tracer.report.add(
                    {"assumed-launch", Severity::Note,
                     msg("This is a wrapper without its job, so it is followed for {ranks} unbound ranks with {name} set.")
                         .with("ranks", ranks)
                         .with("name", variable),
                     msg("Give the job script too, or --ranks-per-node.")},
                    {script.name});
                tracer.followWrapper(script.name, ranks, variable);
            }
        } catch (const World::Exhausted&) {
            tracer.report.notUnderstood(msg("all of the script within its limit of steps"), {script.name});
        }
        return !tracer.launches().empty() || tracer.launchCount() > 0;
    }

    static void checkText(Tracer& tracer, const OutputFile& script) {
        if (!isShell(script))
            return;
        if (contains(script.content, '\r'))
            tracer.report.add({"dos-line-ends", Severity::Error,
                               msg("The lines end in CR, which sbatch refuses and bash takes for text."),
                               msg("Save it with LF alone; dos2unix does that.")},
                              {script.name, 1});
        if (withoutByteOrderMark(script.content).size() < script.content.size())
            tracer.report.add({"byte-order-mark", Severity::Error,
                               msg("The file starts with a byte order mark, so its first line names no shell."),
                               msg("Save it without one.")},
                              {script.name, 1});
        checkHabits(Script::parse(join(linesOf(script.content), "\n"), {script.name, 1}), tracer.report);
    }

    const Node& m_node;
    const std::vector<OutputFile>& m_scripts;
    const AuditOptions& m_options;
    const SiteProfile& m_site;
    const Catalogue& m_catalogue;
    Report::Sources m_sources;
};

bool isSame(const Finding& a, const Finding& b) {
    return a.code == b.code && a.place.file == b.place.file && a.place.line == b.place.line;
}

} // namespace

std::vector<OutputFile> readScripts(const std::vector<std::string>& paths) {
    std::vector<OutputFile> scripts;
    for (const std::string& path : distinct(paths)) {
        if (std::ranges::any_of(scripts,
                                [&](const OutputFile& other) { return baseName(other.name) == baseName(path); }))
            throw InputError(
                msg("Two scripts have this name, and a job finds its wrappers by name. Audit them one after the other."),
                {path});
        scripts.push_back({path, readFile(path, limits::lineBytes), true});
        if (contains(scripts.back().content, '\0') || trimmed(scripts.back().content).empty())
            throw InputError(msg("It is empty, or is not a script in UTF-8."), {path});
    }
    return scripts;
}

Audit auditScripts(const Node& node, const std::vector<OutputFile>& scripts, const AuditOptions& options,
                   const SiteProfile& site, const Catalogue& catalogue) {
    const Auditor auditor(node, scripts, options, site, catalogue);
    std::vector<std::pair<SlurmEra, Audit>> byEra;
    bool dependsOnEra = false;
    for (const SlurmEra era : erasOf(options.slurmVersion.empty() ? site.versionOf("slurm") : options.slurmVersion))
        if (byEra.empty() || dependsOnEra)
            byEra.emplace_back(era, auditor.auditFor(era, dependsOnEra));

    // The layout shown is that of the release with the most faults, and of several the newest.
    const auto faultsOf = [](const auto& entry) {
        return std::ssize(entry.second.findings) -
               std::ranges::count(entry.second.findings, Severity::Note, &Finding::severity);
    };
    Audit audit{std::ranges::max_element(byEra, {}, faultsOf)->second.launches};
    for (const auto& entry : byEra) {
        for (Finding finding : entry.second.findings) {
            const auto isIt = [&](const Finding& other) { return isSame(finding, other); };
            const auto affected = filtered(byEra | std::views::reverse, [&](const auto& other) {
                return std::ranges::any_of(other.second.findings, isIt);
            });
            if (affected.size() < byEra.size())
                finding.message =
                    msg("On Slurm {versions}: {message}")
                        .with("versions",
                              Message::joined(mapped(affected, [](const auto& other) { return nameOf(other.first); }),
                                              ", "))
                        .with("message", finding.message);
            if (std::ranges::none_of(audit.findings, isIt))
                audit.findings.push_back(std::move(finding));
        }
    }
    audit.findings = sortedByUrgency(std::move(audit.findings));
    return audit;
}

std::vector<OutputFile> correctedScripts(std::vector<OutputFile> scripts, const Findings& findings) {
    for (OutputFile& script : scripts) {
        std::vector<std::string> lines = linesOf(script.content);
        for (const Finding& finding : findings | std::views::reverse)
            if (const auto& correction = finding.correction; correction && finding.severity != Severity::Note &&
                                                             correction->place.file == script.name &&
                                                             correction->place.line > 0)
                lines.at(correction->place.line - 1) = correction->text;
        script.content = join(lines, "\n");
    }
    return scripts;
}

LayoutOptions optionsFor(const Node& node, const Layout& layout) {
    LayoutOptions options{.ranksPerNode = layout.ranks.count(), .commCpus = CpuSet(layout.commCpus)};
    for (const RankPart part : {RankPart::Cpus, RankPart::Memory, RankPart::Gpus, RankPart::Nics}) {
        const auto entries = mapped(layout.ranks, [&](const Placement& rank) { return entryOf(node, rank, part); });
        // What the script leaves open is dealt as usual.
        if (std::ranges::count(entries, "-") < std::ssize(entries))
            options.maps[part] = entries;
    }
    return options;
}

} // namespace clustertune
