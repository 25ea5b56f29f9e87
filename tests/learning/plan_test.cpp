#include "project/defaults.h"
#include "support/samples.h"
#include "support/test.h"
#include "support/written_job.h"

using namespace clustertune;
using namespace clustertune::tests;

namespace {

LearningPlan planFor(const std::string& flags, int cores = 40) {
    const Project project = withFlags(projectFor("skylake"), flags);
    return learningPlanOf(project,
                          nodeFrom(fmt::format("format = 1\n[cpu]\ncores_per_numa = {}\nthreads_per_core = 2", cores)),
                          catalogue());
}

std::string kernelsOf(const LearningPlan& plan) {
    return join(mapped(plan.kernels,
                       [](const PlannedKernel& one) {
                           return fmt::format("{}={} {}x{}", one.kernel->name, one.size.text(), one.shape.processes,
                                              one.shape.threads);
                       }),
                ", ");
}

} // namespace

class PlanTest : public QObject {
    Q_OBJECT

private slots:
    void fortyCoresGetTheSizesOfTheWiki() {
        const LearningPlan plan = planFor("--hosts n[01-10]");
        COMPARE_TEXT(
            kernelsOf(plan),
            "bt-mz=C:600 40x1, sp-mz=C:2000 40x1, lu-mz=C:800 10x4, ep=D:37 40x1, lu=C:750 40x1, ua=C:200 1x40, dgemm=40000 1x40, stream=400 1x40");
        QCOMPARE(plan.nodeHours, 36.0);
        VERIFY_HAS(kernelsOf(planFor("--hosts n1", 28)),
                   "bt-mz=C:200 28x1, sp-mz=C:800 28x1, lu-mz=C:250 14x2, ep=D:36 28x1, lu=C:250 28x1");
        VERIFY_HAS(kernelsOf(planFor("--hosts n1 --kernel bt-mz=B --kernel LU-MPI=D:50", 68)), "bt-mz=B:200 34x2");
        VERIFY_HAS(kernelsOf(planFor("--hosts n1 --kernel LU-MPI=D:50", 68)), "lu=D:50 66x1");
    }

    void aSampleIsSpreadAndCostsLess() {
        const LearningPlan plan = planFor("--hosts n[01-10] --sample 2 --p-states 1-3 --repeat 1");
        COMPARE_TEXT(join(plan.hosts, " "), "n01 n06");
        QCOMPARE(plan.nodeHours, 1.2);
    }

    void badWishesAreRefused() {
        for (const auto& [flags, cause] : {std::pair{"", "--hosts"},
                                           {"--hosts n1 --kernel ua=E", "bt-mz=C:600"},
                                           {"--hosts n1 --kernel cg=C", "one of"},
                                           {"--p-states 3", "at least two"}})
            VERIFY_HAS(refusal([wish = flags] { planFor(wish); }), cause);
    }

    void everyFormOfTheScriptsIsClean() {
        for (const char* flags : {"--hosts n1", "--hosts n1 --mpirun --ear-flags old"})
            COMPARE_TEXT(WrittenJob(planFor(flags).files, 1).shellcheck(), "");
    }
};

REGISTER_TEST(PlanTest)
#include "plan_test.moc"
