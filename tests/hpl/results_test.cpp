#include "hpl/results.h"
#include "hpl/study.h"
#include "support/mutator.h"
#include "support/samples.h"
#include "support/test.h"

using namespace clustertune;
using namespace clustertune::tests;

namespace {

std::string logOf(const std::string& host, double gflops, const char* verdict = "PASSED") {
    return fmt::format(
        "clustertune-hpl nodes=1 host={} n=115584\nT/V                N    NB     P     Q               Time                 Gflops\n"
        "WR11C2R4      115584   192     1     1 {:18.2f} {:22.5e}\n||Ax-b||_oo/(eps*(||A||_oo*||x||_oo+||b||_oo)*N)=   3.1e-03 ...... {}\n",
        host, hplGflops(115584, 1) / gflops, gflops, verdict);
}

HplResults resultsOf(const std::string& log, const HplResultOptions& options = {}) {
    const Scratch scratch;
    return readHplResults({scratch.write("log", log)}, options, catalogue().hpl());
}

} // namespace

class ResultsTest : public QObject {
    Q_OBJECT

private slots:
    void theBestRunHasItsShareOfThePeak() {
        const HplResults results =
            resultsOf(logOf("a", 800) + logOf("a", 900, "FAILED") + logOf("a", 850), {.peakGflops = 1000});
        QCOMPARE(results.runs.at(results.best.value()).gflops, 850.0);
        QCOMPARE(results.shareOfPeak.value(), 0.85);
        VERIFY_HAS(codesOf(results.findings), "hpl-residual-failed");
    }

    void nvidiasRowsAreReadThroughLabelsAndColours() {
        const HplRun run =
            resultsOf(" 0: \x1b[32mProg= 99%\x1b[0m\r\n 0: WC0  376832  1024  4  4  85.43  4.176e+05 ( 2.610e+04)\r\n")
                .runs.at(0);
        QVERIFY(run.gflops == 417600 && run.nb == 1024 && run.build == HplBuildKind::Nvidia);
    }

    void slowFailedAndMissingHostsAreExcluded() {
        const Scratch scratch;
        for (const auto& [host, gflops] :
             std::map<std::string, double>{{"n1", 1000}, {"n2", 1005}, {"n3", 900}, {"n4", 995}, {"n5", 970}})
            scratch.write(host + ".out", logOf(host, gflops) + logOf(host, gflops + 1));
        scratch.write("n6.out", logOf("n6", 1000, "FAILED"));
        HplResultOptions options{.hosts = {"n1", "n2", "n3", "n4", "n5", "n6", "n7"}};
        COMPARE_TEXT(readHplResults({scratch.path()}, options, catalogue().hpl()).exclude, "n[3,6-7]");
        options.slowPercent = 2;
        COMPARE_TEXT(readHplResults({scratch.path()}, options, catalogue().hpl()).exclude, "n[3,5-7]");
    }

    void oneNodePredictsSixteenAndASlowerNetworkCosts() {
        const double node = resultsOf(logOf("a", 1016.54)).calibration.value().nodeGflops;
        const auto estimateAt = [&](double gbs) {
            return HplModel{node, node, gbs, true}.estimate({419328, 192, {4, 4}, 16});
        };
        QVERIFY(std::abs(estimateAt(12.5).gflops / 16090.9 - 1) < 0.05);
        QVERIFY(estimateAt(12.5).efficiency > estimateAt(1.25).efficiency &&
                estimateAt(1.25).efficiency > estimateAt(0.125).efficiency);
    }

    void aCalibrationFeedsTheNextPlan() {
        const HplStudy study = studyHpl(nodeNamed("skylake"), {}, 4, {}, {samplePath("formats/calibration-hpl-1.toml")},
                                        catalogue().hpl());
        QVERIFY(study.model->calibrated && study.model->networkGbs == 9.5);
        QVERIFY(study.candidates.front().estimate->gflops < 4 * 2500 &&
                study.candidates.front().estimate->gflops > 3 * 2500);
        const Scratch scratch;
        saveHplCalibration({HplBuildKind::Intel, 1234.5}, scratch / "fit.toml");
        QCOMPARE(readHplCalibration(scratch / "fit.toml")->nodeGflops, 1234.5);
    }

    void anyLogIsReadOrRefused() {
        Dice dice(8);
        int read = 0;
        for (int round = 0; round < 300; ++round)
            read += refusal([&] { resultsOf(mutated(logOf("a", 800) + logOf("b", 700), dice)); }) == "no error" ? 1 : 0;
        QVERIFY(read > 100);
        VERIFY_HAS(refusal([] { resultsOf("a shopping list\n"); }), "HPL");
    }
};

REGISTER_TEST(ResultsTest)
#include "results_test.moc"
