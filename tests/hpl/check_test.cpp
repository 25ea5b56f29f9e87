#include "hpl/check.h"
#include "hpl/dat_writer.h"
#include "hpl/study.h"
#include "support/mutator.h"
#include "support/samples.h"
#include "support/test.h"

using namespace clustertune;
using namespace clustertune::tests;

namespace {

Node cpuNode() {
    return nodeFrom("format = 1\n[cpu]\ncores_per_numa = 4\nthreads_per_core = 2\nmemory = '4G'");
}

/// A sound file for 8 such nodes, with other values at the start of some lines.
std::string fileWith(const std::map<int, std::string>& changes) {
    const std::string sound = writeHplDat(*studyHpl(cpuNode(), {}, 8, {}, {}, catalogue().hpl()).plan());
    std::string text;
    for (int number = 0; const std::string_view line : split(trimmed(sound), '\n'))
        text += (changes.contains(++number) ? changes.at(number) + "  comment" : std::string(line)) + "\n";
    return text;
}

/// Each error and warning as "code:line".
std::string faultsIn(const std::string& text, const HplLaunch& launch = {8, 32}, const Node& node = cpuNode()) {
    const Findings findings = checkHplInput(readHplDat(text, "HPL.dat"), "HPL.dat", node, launch, catalogue().hpl());
    return join(mapped(filtered(findings, [](const Finding& one) { return one.severity != Severity::Note; }),
                       [](const Finding& one) { return fmt::format("{}:{}", one.code, one.place.line); }),
                " ");
}

} // namespace

class CheckTest : public QObject {
    Q_OBJECT

private slots:
    void aSoundFileIsSoundHoweverItIsSaved() {
        COMPARE_TEXT(faultsIn(fileWith({})), "");
        COMPARE_TEXT(faultsIn(replacedEverywhere(fileWith({}), "\n", "\r\n") + "more lines\n"), "");
        COMPARE_TEXT(faultsIn(fileWith({{8, "256\u00a0\u00a0"}})), "");
    }

    void valuesAreReadAsHplReadsThem() {
        for (const auto& [count, line, read] : std::vector<std::tuple<const char*, const char*, std::vector<int>>>{
                 {"1", "1,200", {1}},
                 {"1", "1e5", {1}},
                 {"1", "150K", {150}},
                 {"2", "600", {600, 0}},
                 {"3", "600   700   800", {600, 700, 0}}}) {
            const std::string text = fileWith({{5, count}, {6, line}});
            QCOMPARE(readHplDat(text, "HPL.dat")[HplLine::N], read);
            VERIFY_HAS(faultsIn(text), "hpl-misread:6");
        }
    }

    void shiftedLinesAreNamed() {
        VERIFY_HAS(faultsIn("\n" + fileWith({})), "hpl-shifted");
        VERIFY_HAS(faultsIn(fileWith({{2, std::string(300, 'x')}})), "hpl-shifted:2");
        VERIFY_HAS(faultsIn(fileWith({}).substr(0, 400)), "hpl-shifted");
    }

    void eachFaultHasItsLine() {
        for (const auto& [number, value, fault] :
             std::vector<std::tuple<int, const char*, const char*>>{{7, "21", "hpl-refused:7"},
                                                                    {19, "1", "hpl-refused:19"},
                                                                    {23, "9", "hpl-replaced:23"},
                                                                    {6, "0", "hpl-empty-matrix:6"},
                                                                    {6, "70000", "hpl-out-of-memory:6"},
                                                                    {6, "10240", "hpl-low-fill:6"},
                                                                    {11, "5", "hpl-grid-too-large:11"},
                                                                    {17, "4096", "hpl-nbmin-above-nb:17"},
                                                                    {8, "16", "hpl-unusual-nb:8"},
                                                                    {13, "-1", "hpl-unchecked:13"}})
            VERIFY_HAS(faultsIn(fileWith({{number, value}})), fault);
        VERIFY_HAS(faultsIn(fileWith({{11, "1"}, {12, "32"}})), "hpl-grid-not-square:11");
        VERIFY_HAS(faultsIn(fileWith({{11, "8"}}), {8, 64}), "hpl-ranks-exceed-cores");
    }

    void memoryIsThatOfTheFullestNode() {
        const std::string faults = faultsIn(fileWith({{11, "1"}, {12, "4"}}));
        VERIFY_HAS(faults, "hpl-idle-ranks");
        VERIFY_HAS(faults, "hpl-out-of-memory");
    }

    void gpuBuildsHaveTheirOwnRules() {
        VERIFY_HAS(faultsIn(fileWith({}), {1, 32, HplBuildKind::Nvidia}, nodeNamed("dgx-a100")),
                   "hpl-ranks-exceed-gpus");
        VERIFY_HAS(faultsIn(fileWith({}), {4, 32, HplBuildKind::RocHpl}, nodeNamed("frontier")),
                   "hpl-build-refuses:26");
    }

    void anyTextGetsAVerdict() {
        Dice dice(7);
        const std::string sound = fileWith({});
        int faulty = 0;
        for (int round = 0; round < 300; ++round)
            faulty += faultsIn(mutated(sound, dice)).empty() ? 0 : 1;
        QVERIFY(faulty > 50);
    }
};

REGISTER_TEST(CheckTest)
#include "check_test.moc"
