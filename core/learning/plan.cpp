#include "learning/plan.h"

#include "base/containers.h"
#include "base/host_list.h"
#include "base/quoting.h"
#include "base/units.h"
#include "launch/allocation.h"

#include <fmt/format.h>

namespace clustertune {
namespace {

constexpr int usualRepeats = 3;
constexpr int usualLowestPState = 6;

void chooseKernels(LearningPlan& plan, const LearningOptions& options, const KernelTable& table) {
    std::vector<std::string> guessed;
    for (const Kernel& kernel : table.kernels) {
        const auto given = givenSize(kernel, options, table);
        const KernelSize size = given.value_or(guessedSize(kernel, plan.cores));
        const ProcessShape shape = shapeFor(kernel, size, plan.cores);
        plan.kernels.push_back({&kernel, size, shape});
        if (!given && kernel.law != SizeLaw::None)
            guessed.push_back(kernel.name);
        if (const int used = shape.processes * shape.threads; used < plan.cores)
            plan.findings.push_back(
                {"kernel-leaves-cores", Severity::Note,
                 msg("{kernel} needs a grid of processes that is nearly square, so it runs on {used} of the {cores} cores.")
                     .with("kernel", kernel.name)
                     .with("used", used)
                     .with("cores", plan.cores)});
    }
    if (!guessed.empty())
        plan.findings.push_back(
            {"assumed-kernel-sizes", Severity::Note,
             msg("The sizes of {kernels} are first guesses from the core count.").with("kernels", join(guessed, ", ")),
             msg("Run tune.sbatch, and \"learn check\" gives the ones to use.")});
}

TemplateValues kernelValues(const PlannedKernel& planned) {
    const auto& [kernel, size, shape] = planned;
    return {{{"name", kernel->name},
             {"size", size.text('.')},
             {"class", size.sizeClass},
             {"value", std::to_string(size.value)},
             {"processes", std::to_string(shape.processes)},
             {"threads", std::to_string(shape.threads)},
             {"suite", kernel->folder},
             {"function", kernel->function},
             {"variable", kernel->variable}},
            {{"nas", !kernel->folder.empty()}}};
}

bool hasOldFlags(const LearningOptions& options, const SiteProfile& site) {
    const std::string version = site.versionOf("ear");
    return options.flags ? options.flags == EarFlags::Old : !version.empty() && naturalLess(version, "3.2");
}

void writeScripts(LearningPlan& plan, const LearningOptions& options, const JobOptions& job, const SiteProfile& site,
                  const Catalogue& catalogue) {
    // A run may take twice its longest time at P-state 1 when the clock is halved.
    const int longestRun = 2 * static_cast<int>(catalogue.kernels().mostSeconds);
    const auto write = [&](const std::string& file, const std::string& name, int seconds) {
        const Allocation allocation{
            .options = {.name = name, .account = job.account, .partition = job.partition, .seconds = seconds},
            .tasksPerNode = plan.cores};
        TemplateValues values = batchValues(allocation, file, "kernels.sh", site, catalogue);
        values.lists["kernels"] = mapped(plan.kernels, kernelValues);
        values.texts["hosts"] = shellWord(compressHostList(plan.hosts));
        values.texts["first_host"] = shellWord(plan.hosts.front());
        values.texts["p_states"] = fmt::to_string(fmt::join(plan.pStates, " "));
        values.texts["p_state_list"] = CpuSet(plan.pStates).list();
        values.texts["repeats"] = std::to_string(plan.repeats);
        values.switches["old_flags"] = hasOldFlags(options, site);
        values.switches["mpirun"] = options.mpirun;
        plan.files.push_back({file, catalogue.textTemplate("learn-" + file).fill(values), file != "kernels.sh"});
    };
    write("build.sh", "build", 0);
    write("tune.sbatch", "learning-tune", static_cast<int>(plan.kernels.size()) * longestRun);
    write("submit.sh", "submit", 0);
    write("node.sbatch", "learning", job.seconds.value_or(plan.runsPerHost() * longestRun));
    write("kernels.sh", "kernels", 0);
}

} // namespace

Message LearningPlan::summary() const {
    return msg("{kernels} kernels x {states} P-states x {repeats} repeats on {hosts}: about {hours} node-hours, {each} for each host, if a run takes 90 s. Low frequencies take longer.")
        .with("kernels", kernels.size())
        .with("states", pStates.size())
        .with("repeats", repeats)
        .with("hosts", excerpt(compressHostList(hosts)))
        .with("hours", formatNumber(nodeHours))
        .with("each", formatNumber(nodeHours / static_cast<double>(hosts.size())));
}

std::vector<std::string> sampleOf(const std::vector<std::string>& hosts, std::optional<int> count) {
    const size_t wanted = std::min<size_t>(hosts.size(), count.value_or(static_cast<int>(hosts.size())));
    return mapped(std::views::iota(size_t{0}, wanted),
                  [&](size_t position) { return hosts[position * hosts.size() / wanted]; });
}

LearningPlan planLearning(const Node& node, const LearningOptions& options, const JobOptions& job,
                          const SiteProfile& site, const Catalogue& catalogue) {
    if (job.hosts.empty())
        throw InputError(msg("The learning phase needs its hosts; give them with --hosts."));
    if (site.scheduler.value_or(Scheduler::Slurm) != Scheduler::Slurm)
        throw InputError(
            msg("EAR's learning mode is an option of its Slurm plug-in, and the site has another scheduler."),
            {site.file});
    LearningPlan plan{
        .hosts = sampleOf(expandHostList(job.hosts), options.sample),
        .pStates = (options.pStates.empty() ? CpuSet::range(1, usualLowestPState) : options.pStates).numbers(),
        .repeats = options.repeats.value_or(usualRepeats),
        .cores =
            static_cast<int>(node.cores.count() - std::ssize(coresOf(node, node.reservedCpus | site.reservedCpus)))};
    if (plan.cores < 1)
        throw InputError(msg(
            "The kernels fill the node's cores, and this file does not tell them. Add the output of lstopo with --with."));
    if (plan.pStates.front() == 0)
        plan.findings.push_back(
            {"turbo-planned", Severity::Warning,
             msg("On a processor with turbo, P-state 0 runs far above its listed frequency, so EAR's formula for time is wrong there."),
             msg("Start at P-state 1.")});
    chooseKernels(plan, options, catalogue.kernels());
    const double runHours = (catalogue.kernels().fewestSeconds + catalogue.kernels().mostSeconds) / 2 / 3600;
    plan.nodeHours = runHours * plan.runsPerHost() * static_cast<double>(plan.hosts.size());
    writeScripts(plan, options, job, site, catalogue);
    return plan;
}

} // namespace clustertune
