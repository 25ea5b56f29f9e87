#include "audit/audited.h"
#include "project/bundle.h"
#include "project/defaults.h"
#include "support/random_node.h"
#include "support/samples.h"
#include "support/test.h"

using namespace clustertune;
using namespace clustertune::tests;

namespace {

/// Empty if the audit finds no fault and the layout that the scripts were made from.
std::string mismatchOf(const std::string& name, const std::string& flags) {
    const Evaluation made = evaluate(withFlags(projectFor(name), flags), catalogue(), {ProjectCommand::Script});
    const Audit audit = auditOf(*made.node, made.scripts->files, "");
    std::string problem = hasFaults(made.layout->findings) ? "" : faultsIn(audit);
    for (const RankPart part : {RankPart::Cpus, RankPart::Memory, RankPart::Gpus, RankPart::Nics}) {
        const std::string wanted = mapOf(*made.node, *made.layout, part);
        const std::string found = audit.shownLayout() ? mapOf(*made.node, *audit.shownLayout(), part) : "nothing";
        // On part of a node the scheduler picks, and some fabrics have no variable for a NIC.
        const bool unsaid =
            made.layout->partOfNode || (part == RankPart::Nics && found.find_first_not_of("-:") == std::string::npos &&
                                        !has(made.scripts->files.back().content, "nic"));
        if (found != wanted && !unsaid)
            problem += fmt::format(" [{} in place of {}]", found, wanted);
    }
    return problem.empty() ? "" : fmt::format("{} {}: {}\n", name, flags, problem);
}

} // namespace

class OwnScriptsTest : public QObject {
    Q_OBJECT

private slots:
    void theLayoutComesBackUnderEveryLauncher() {
        Dice dice(21);
        std::string problems;
        for (const char* launcher : {"--launcher srun", "--launcher srun --bind-in-wrapper", "--launcher openmpi",
                                     "--launcher mpich", "--launcher intelmpi", "--launcher torchrun",
                                     "--scheduler pbs --launcher pals", "--scheduler pbs --launcher openmpi",
                                     "--scheduler pbs --launcher torchrun", "--scheduler lsf --launcher mpich",
                                     "--scheduler lsf --launcher torchrun", "--scheduler flux", "--scheduler none"}) {
            for (int round = 0; round < 4; ++round) {
                const char* node = has(launcher, "torchrun")
                                       ? dice.pick({"dgx-a100", "polaris"})
                                       : dice.pick({"dgx-a100", "dgx-h100", "frontier", "aurora", "polaris",
                                                    "juwels-booster", "skylake", "mi300a"});
                const char* more = dice.pick({"", "--command ./app", "--smt", "--policy nearest", "--openmp kmp",
                                              "--reserve-cpus 0", "--container app.sif --command app"});
                problems +=
                    mismatchOf(node, fmt::format("--nodes {} {} {}", has(launcher, "none") ? 1 : dice.between(1, 5),
                                                 launcher, more));
            }
        }
        QVERIFY2(problems.empty(), problems.c_str());
    }

    void soDoThoseOfPresetsAndOddWishes() {
        std::string problems;
        for (const auto& [node, flags] : {std::pair{"cascade-lake-ap", "--preset cpu-training --command ./train"},
                                          {"knl", "--preset cpu-training"},
                                          {"aurora", "--preset intel-tiles --scheduler pbs"},
                                          {"skylake", "--comm-cores 2"},
                                          {"dgx-a100", "--gpus 1,3"},
                                          {"dgx-a100", "--ranks-per-node 2"},
                                          {"dgx-a100", "--ranks-per-node 16"},
                                          {"dgx-a100", "--all-gpus-visible"},
                                          {"dgx-a100", "--shared --ranks-per-node 2"},
                                          {"dgx-a100", "--container nvcr.io#nvidia/x:1"},
                                          {"frontier", "--nic-library cray"},
                                          {"aurora", "--nic-library mpich --ranks-per-node 12"}})
            problems += mismatchOf(node, flags);
        QVERIFY2(problems.empty(), problems.c_str());
    }

    void hplsJobsGetNoWarning() {
        for (const char* name : {"dgx-a100", "skylake", "frontier"}) {
            const Evaluation made = evaluate(projectFor(name, 2), catalogue(), {ProjectCommand::HplJob});
            const Audit audit =
                auditOf(*made.node, filtered(hplJobOf(made, catalogue()).files, &OutputFile::executable), "");
            COMPARE_TEXT(name + faultsIn(audit), name);
            QVERIFY(audit.shownLayout());
        }
    }

    void norDoThoseOfTheLearningPhase() {
        const Node node = nodeNamed("skylake");
        const Project project = withFlags(projectFor("skylake"), "--hosts n[1-2]");
        const Audit audit = auditOf(node, learningPlanOf(project, node, catalogue()).files);
        COMPARE_TEXT(faultsIn(audit), "");
        QVERIFY(std::ranges::any_of(
            audit.launches, [&](const auto& launch) { return launch.layout.ranks.count() == node.cores.count(); }));
    }
};

REGISTER_TEST(OwnScriptsTest)
#include "own_scripts_test.moc"
