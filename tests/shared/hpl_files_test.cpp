#include "hpl/check.h"
#include "hpl/results.h"
#include "hpl/study.h"
#include "shared/shared_files.h"
#include "support/samples.h"
#include "support/test.h"

#include <set>

using namespace clustertune;
using namespace clustertune::tests;

namespace {

Node nodeWith(int cores, int memoryGib, const std::string& gpuModel = "", int gpus = 0, int gpuGib = 0) {
    std::string text =
        fmt::format("format = 1\n[cpu]\ncores_per_numa = {}\nthreads_per_core = 2\nmemory = '{}G'\n", cores, memoryGib);
    if (gpus > 0)
        text += fmt::format("[gpus]\nmodel = '{}'\nmemory = '{}G'\nlist = [{}]", gpuModel, gpuGib,
                            fmt::join(std::vector<std::string>(gpus, "{ numa = 0 }"), ","));
    return nodeFrom(text);
}

/// That of a row of published.json.
Node machineOf(const QJsonValue& row) {
    const int ranks = row["ranks"].toInt() / row["nodes"].toInt();
    const int memory = row["memory_gib"].toInt();
    for (const auto& [word, model] :
         {std::pair{"V100", "v100"}, {"MI100", "mi100"}, {"MI250X", "mi250x"}, {"MI355X", "mi350x"}})
        if (row["machine"].toString().contains(word))
            return nodeWith(64, 2048, model, ranks, memory);
    return row["implementation"] == "nvidia" ? nodeWith(64, 2048, "a100", ranks, memory)
                                             : nodeWith(std::max(ranks, 32), memory);
}

Findings faultsOfFile(const std::string& name, const Node& node, const HplLaunch& launch,
                      Severity mildest = Severity::Warning) {
    return filtered(checkHplInput(readHplDat(contentOf(shared(name)), name), name, node, launch, catalogue().hpl()),
                    [&](const Finding& one) { return one.severity <= mildest; });
}

} // namespace

class HplFilesTest : public QObject {
    Q_OBJECT

private slots:
    void singleNodeGpuPlansAreNearThePublishedOnes() {
        double worst = 0;
        for (const QJsonArray rows = jsonFile("hpl/published.json").array(); const QJsonValue row : rows) {
            if (row["nodes"] != 1 || row["memory_kind"] != "per GPU")
                continue;
            const auto n = studyHpl(machineOf(row), {}, 1, {}, {}, catalogue().hpl()).plan()->n;
            worst = std::max(worst, std::abs(static_cast<double>(n) / row["n"].toDouble() - 1));
        }
        qInfo("N is at most %.2f%% off", 100 * worst);
        QVERIFY(worst > 0 && worst < 0.04);
    }

    void soundFilesGetNoError() {
        std::set<std::string> checked;
        for (const QJsonArray rows = jsonFile("hpl/published.json").array(); const QJsonValue row : rows) {
            if (!row["file"].toString().startsWith("dat/") || row["memory_gib"].isNull())
                continue;
            const std::string name = "hpl/" + row["file"].toString().toStdString();
            const HplLaunch launch{row["nodes"].toInt(), row["ranks"].toInt(),
                                   hplBuildNames.find(row["implementation"].toString().toStdString())};
            COMPARE_TEXT(name + codesOf(faultsOfFile(name, machineOf(row), launch, Severity::Error)), name);
            checked.insert(shared(name).filename());
        }
        for (const auto& [name, text] : filesIn(shared("hpl/dat"))) {
            if (checked.contains(name) || name.ends_with("_ai"))
                continue;
            const Node node = name.ends_with("rochpl") ? nodeNamed("frontier") : nodeWith(128, 2048);
            QVERIFY2(faultsOfFile("hpl/dat/" + name, node, {}, Severity::Error).empty(), name.c_str());
        }
        VERIFY_HAS(codesOf(faultsOfFile("hpl/dat/HPL.dat_2N_dgxa100_80G_ai", nodeNamed("dgx-a100-80g"), {2, 16})),
                   "hpl-out-of-memory");
    }

    void eachFaultyFileGetsItsFindings() {
        COMPARE_TEXT(codesOf(faultsOfFile("cases/hpl/grid-leaves-ranks-idle.dat", nodeWith(4, 4), {8, 32})),
                     "hpl-out-of-memory hpl-idle-ranks");
        COMPARE_TEXT(
            codesOf(faultsOfFile("cases/hpl/cpu-grid-on-gpu-build.dat", nodeWith(72, 480, "gh200", 1, 96), {1, 72})),
            "hpl-ranks-exceed-gpus hpl-low-fill hpl-unusual-nb");
        COMPARE_TEXT(codesOf(faultsOfFile("cases/hpl/nbmin-overwritten.dat", nodeWith(32, 192), {1, 32})),
                     "hpl-nbmin-above-nb");
        COMPARE_TEXT(codesOf(faultsOfFile("cases/hpl/one-rank-per-thread.dat", nodeWith(256, 1024), {1, 512})),
                     "hpl-ranks-exceed-cores");
    }

    void everyLogIsRead() {
        const HplResults results = readHplResults({shared("hpl/logs")}, {}, catalogue().hpl());
        QCOMPARE(mapped(results.runs, &HplRun::n),
                 (std::vector<std::int64_t>{39552, 2000, 1280, 419328, 115584, 137472, 115584, 100352}));
        QVERIFY(std::ranges::count(results.runs, HplRun::Residual::Passed, &HplRun::residual) == 8);
        QVERIFY(results.runs[2].fellBack && std::ranges::count(results.runs, true, &HplRun::fellBack) == 1);
    }

    void theOneNodeLogPredictsSixteenNodes() {
        const HplOptions options{
            .build = HplBuildKind::Intel, .n = 419328, .nb = 192, .logs = {shared("hpl/logs/intel-broadwell-1n.out")}};
        const double gflops =
            studyHpl(nodeWith(32, 128), {}, 16, options, {}, catalogue().hpl()).candidates.front().estimate->gflops;
        qInfo("Predicted: %.0f Gflop/s", gflops);
        QVERIFY(std::abs(gflops / 16090.9 - 1) < 0.05);
    }
};

REGISTER_TEST(HplFilesTest)
#include "hpl_files_test.moc"
