#include "project/evaluation.h"

#include "advice/fault_costs.h"
#include "launch/job_script.h"
#include "project/defaults.h"

namespace clustertune {

Findings Evaluation::findings() const {
    Findings all = *nodeFindings;
    const auto addFrom = [&](const auto& stage) {
        if (stage)
            append(all, stage->findings);
    };
    addFrom(layout);
    addFrom(collectives);
    if (const BestRings* rings = bestRings())
        append(all, checkBest(*collectives->plan, *rings));
    if (before && collectives && collectives->plan && before->collectives->plan)
        append(all, checkPresetKept(*before->collectives->plan, *collectives->plan, msg("the what-if")));
    addFrom(forecast);
    addFrom(scripts);
    addFrom(hpl);
    return sortedByUrgency(std::move(all));
}

Findings Evaluation::hplFindings() const {
    Findings all = *nodeFindings;
    append(all, hplStudy->layout.findings);
    append(all, hplStudy->findings);
    return sortedByUrgency(std::move(all));
}

namespace {

/// The window shows other pages too, so there a study that fails is a finding and does not undo the change.
HplStudy studyOf(const Project& project, const Node& node, const Catalogue& catalogue, bool mustWork) {
    Project own = project;
    own.preset.clear();
    if (own.hpl.acceptance) {
        own.nodes = 1;
        own.hpl.nodeCounts.clear();
        own.hpl.repeats = own.hpl.repeats.value_or(3);
    }
    try {
        return studyHpl(node, layoutOptionsOf(own, node, catalogue), own.nodes, own.hpl, own.calibrations,
                        catalogue.hpl());
    } catch (const InputError& error) {
        if (mustWork)
            throw;
        return {.findings = {{"hpl-not-planned", Severity::Error, error.message()}}};
    }
}

/// The study has the estimate that a time budget needs.
HplResult hplForJob(const Evaluation& now, const Catalogue& catalogue) {
    const Project& project = now.project;
    try {
        const auto model =
            project.hpl.budgetSeconds ? studyOf(project, *now.node, catalogue, true).model : std::nullopt;
        return planHpl(*now.node, *now.layout, project.nodes, catalogue.hpl(), project.hpl, model);
    } catch (const InputError& error) {
        return {{}, {{"hpl-not-planned", Severity::Warning, error.message()}}};
    }
}

/// The earlier evaluation from which this project can take the most.
const Evaluation& nearestEarlier(const Project& project, const Evaluation* previous) {
    static const Evaluation nothing;
    if (!previous)
        return nothing;
    return project.edits.empty() && previous->before ? *previous->before : *previous;
}

class Evaluator {
public:
    Evaluator(const Project& project, const Catalogue& catalogue, const EvaluationOptions& options)
        : m_project(project),
          m_catalogue(catalogue),
          m_options(options),
          m_earlier(nearestEarlier(project, options.previous)),
          m_now{project} {}

    Evaluation evaluate() && {
        stage(&Evaluation::node, same(&Project::source, &Project::secondView, &Project::supplements, &Project::edits),
              msg("Reading the node"), [&] {
                  return loadNode(m_project.source, m_project.supplements, m_catalogue, m_project.secondView,
                                  m_project.edits);
              });
        addCollectives();
        addJobs();
        if (m_options.everything)
            addLoadedData();
        return std::move(m_now);
    }

private:
    bool same(auto... inputs) const { return ((m_project.*inputs == m_earlier.project.*inputs) && ...); }
    bool wanted(auto... commands) const { return m_options.everything || ((m_options.goal == commands) || ...); }
    bool sameNode() const { return m_now.node == m_earlier.node; }
    bool sameJob() const { return sameNode() && same(&Project::nodes, &Project::collectives, &Project::site); }
    const Node& node() const { return *m_now.node; }

    void stage(auto result, bool inputsUnchanged, const Message& doing, const auto& compute) {
        throwIfCancelled(m_options.stop);
        if (inputsUnchanged && m_earlier.*result) {
            m_now.*result = m_earlier.*result;
            return;
        }
        if (m_options.onProgress)
            m_options.onProgress(doing);
        m_now.*result = std::make_shared<const decltype(compute())>(compute());
    }

    void addCollectives() {
        const CollectiveOptions options = collectiveOptionsOf(m_project, node(), m_catalogue);
        if (wanted(ProjectCommand::Collectives, ProjectCommand::Calibrate, ProjectCommand::Tune))
            stage(&Evaluation::collectives, sameJob(), msg("Searching for channels"),
                  [&] { return predictCollectives(node(), m_project.nodes, options, m_catalogue, m_options.stop); });
        const CollectivePlan* plan = m_now.collectives && m_now.collectives->plan ? &*m_now.collectives->plan : nullptr;
        stage(&Evaluation::nodeFindings, sameJob(), msg("Pricing the faults"),
              [&] { return withCosts(node(), m_project.nodes, options, m_catalogue, m_options.stop, plan); });
        if (plan && m_project.bestRings)
            stage(&Evaluation::best, sameJob(), msg("Packing the best rings"),
                  [&] { return findBestRings(*plan, m_options.stop); });
        if (plan && wanted(ProjectCommand::Collectives) && (m_project.forecast || !m_project.logs.empty()))
            stage(&Evaluation::forecast, sameJob() && same(&Project::calibrations), msg("Forecasting"), [&] {
                return forecastFor(node(), *plan, m_catalogue.forecast(), m_project.calibrations, m_options.stop);
            });
    }

    void addJobs() {
        const bool sameLayout = sameNode() && same(&Project::layout, &Project::preset, &Project::site);
        const bool sameHpl = sameLayout && same(&Project::nodes, &Project::hpl, &Project::calibrations);
        if (wanted(ProjectCommand::Affinity, ProjectCommand::Script, ProjectCommand::Tune))
            stage(&Evaluation::layout, sameLayout, msg("Laying out the ranks"),
                  [&] { return planLayout(node(), layoutOptionsOf(m_project, node(), m_catalogue)); });
        if (wanted(ProjectCommand::Script, ProjectCommand::Tune))
            stage(&Evaluation::scripts, sameLayout && sameJob() && same(&Project::job), msg("Writing the scripts"),
                  [&] { return writeJob(jobOf(m_project, node(), *m_now.layout, m_catalogue), m_catalogue); });
        if (wanted(ProjectCommand::Tune))
            stage(&Evaluation::hpl, sameHpl, msg("Sizing HPL"), [&] { return hplForJob(m_now, m_catalogue); });
        if (wanted(ProjectCommand::HplPlan, ProjectCommand::HplJob))
            stage(&Evaluation::hplStudy, sameHpl, msg("Sizing HPL"),
                  [&] { return studyOf(m_project, node(), m_catalogue, !m_options.everything); });
    }

    void addLoadedData() {
        const Project& before = m_earlier.project;
        stage(&Evaluation::runs, m_project.learning.files == before.learning.files, msg("Reading the runs"),
              [&] { return runsOf(m_project, m_options.stop); });
        stage(&Evaluation::learning, same(&Project::learning) && m_project.job.hosts == before.job.hosts,
              msg("Fitting the coefficients"),
              [&] { return learningOf(m_project, *m_now.runs, m_catalogue, m_options.stop); });
        if (!m_project.logs.empty())
            stage(&Evaluation::review, sameJob() && same(&Project::logs, &Project::calibrations),
                  msg("Reading the logs"), [&] { return logReviewOf(m_project, node(), m_catalogue, m_options.stop); });
        const bool sameAudit = sameNode() && same(&Project::auditedScripts, &Project::slurmVersion, &Project::site) &&
                               m_project.layout.ranksPerNode == before.layout.ranksPerNode;
        if (!m_project.auditedScripts.empty())
            stage(&Evaluation::audit, sameAudit, msg("Auditing the scripts"),
                  [&] { return auditOf(m_project, node(), m_catalogue); });
    }

    const Project& m_project;
    const Catalogue& m_catalogue;
    const EvaluationOptions& m_options;
    const Evaluation& m_earlier;
    Evaluation m_now;
};

} // namespace

Evaluation evaluate(const Project& project, const Catalogue& catalogue, const EvaluationOptions& options) {
    Evaluation now = Evaluator(project, catalogue, options).evaluate();
    if (!project.edits.empty()) {
        Project asItIs = project;
        asItIs.edits.clear();
        asItIs.learning = {}; // No what-if changes it.
        now.before = std::make_shared<const Evaluation>(evaluate(asItIs, catalogue, options));
    }
    return now;
}

} // namespace clustertune
