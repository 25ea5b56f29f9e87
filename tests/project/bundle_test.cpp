#include "project/bundle.h"
#include "support/samples.h"
#include "support/test.h"

using namespace clustertune;
using namespace clustertune::tests;

namespace {

std::map<std::string, std::string> bundleOf(const Project& project) {
    std::map<std::string, std::string> files;
    for (const OutputFile& file : bundleFiles(evaluate(project, catalogue()), catalogue()))
        files[file.name] = file.content;
    return files;
}

std::string namesOf(const std::map<std::string, std::string>& files) {
    return join(toVector(files | std::views::keys), " ");
}

Project withoutGpus() {
    return {sourceOf("format = 1\n[cpu]\ncores_per_numa = 4\nmemory = '16G'")};
}

} // namespace

class BundleTest : public QObject {
    Q_OBJECT

private slots:
    void aBuiltInNodeGivesTheSevenFiles() {
        const auto files = bundleOf(projectFor("dgx-a100", 4));
        COMPARE_TEXT(namesOf(files),
                     "HPL.dat bind.sh collectives.csv job.sbatch project.toml report.html topology.svg");
        QCOMPARE(std::ranges::count(files.at("collectives.csv"), '\n'), 1 + 5 * 30);
        VERIFY_HAS(files.at("collectives.csv"), "\nAllReduce,1073741824,Ring,Simple,16,11435.0");
    }

    void theReportHasEveryPartAndNeedsNothingElse() {
        const std::string report = bundleOf(projectFor("two-gpus-hwloc.xml", 4)).at("report.html");
        for (const char* part : {"Rank 1</text>", "<td>mlx5_0</td>", "Predicted bus bandwidth", "<td>AllReduce</td>",
                                 "not measurements", "no-near-nic", "assumed-gpu-links", "#SBATCH --nodes=4"})
            VERIFY_HAS(report, part);
        for (const char* reference : {"<script", "<link", "src=", "url(", "href=\"h"})
            QVERIFY2(!has(report, reference), reference);
    }

    void withoutAGpuThereIsNoTableAndTheReportSaysWhy() {
        const auto files = bundleOf(withoutGpus());
        COMPARE_TEXT(namesOf(files),
                     "HPL.dat bind.sh job.sbatch node-source.toml project.toml report.html topology.svg");
        VERIFY_HAS(files.at("report.html"), "Collectives</h2>\n<p>The file lists no GPU");
    }

    void namesStayTextInTheReport() {
        const std::string hostile = "&lt;img&gt;{{version}}";
        Project project{
            sourceOf(replaced(replaced(sampleText("two-gpus-hwloc.xml"), "node01", hostile), "mlx5_0", hostile))};
        project.source.name = "<img>";
        project.job.command = {"</pre><img>"};
        const std::string report = bundleOf(project).at("report.html");
        QVERIFY(!has(report, "<img"));
        VERIFY_HAS(report, hostile);
    }

    void aFileFromAnEarlierJobIsKeptAndPointedOut() {
        const Scratch scratch;
        COMPARE_TEXT(
            codesOf(writeBundle(evaluate(projectFor("dgx-a100"), catalogue()), catalogue(), scratch.path()).findings),
            "");
        COMPARE_TEXT(codesOf(writeBundle(evaluate(withoutGpus(), catalogue()), catalogue(), scratch.path()).findings),
                     "stale-file");
        QVERIFY(std::filesystem::exists(scratch / "collectives.csv"));
    }
};

REGISTER_TEST(BundleTest)
#include "bundle_test.moc"
