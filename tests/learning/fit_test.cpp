#include "learning/made_runs.h"
#include "learning/policies.h"
#include "learning/regression.h"
#include "support/random_node.h"
#include "support/samples.h"
#include "support/test.h"

using namespace clustertune;
using namespace clustertune::tests;

class FitTest : public QObject {
    Q_OBJECT

private slots:
    void anExactPlaneIsFoundAndAnEmptyVariableGetsZero() {
        const Regression plane = Regression::of({{1, 0, 5}, {0, 1, 0}, {2, 3, -2}, {5, 1, 10}});
        QVERIFY(std::abs(plane.factors[0] - 2) + std::abs(plane.factors[1] + 3) + std::abs(plane.factors[2] - 3) <
                1e-12);
        const Regression line = Regression::of({{1, 0, 5}, {2, 0, 7}, {4, 0, 11}});
        QVERIFY(std::abs(line.factors[0] - 2) < 1e-12 && line.factors[1] == 0);
    }

    void theShortCutForLeavingOutEqualsARefit() {
        Dice dice(3);
        for (int round = 0; round < 20; ++round) {
            // In every other round a single sample carries the second variable.
            std::vector<Regression::Sample> samples;
            for (int count = dice.between(5, 9); count > 0; --count)
                samples.push_back({1.0 * dice.between(200, 900),
                                   round % 2 == 0 || count == 1 ? dice.between(1, 999) / 100.0 : 0,
                                   1.0 * dice.between(200, 900)});
            const Regression all = Regression::of(samples);
            for (size_t left = 0; left < samples.size(); ++left) {
                auto others = samples;
                others.erase(others.begin() + left);
                const auto [a, b, c] = Regression::of(others).factors;
                QVERIFY(std::abs(a * samples[left].x1 + b * samples[left].x2 + c - all.leftOut[left]) < 1e-6);
            }
        }
    }

    void theFilesHoldEachNodeAndTheirMean() {
        const Scratch scratch;
        writeFiles(scratch.path(), coefficientFiles(studyFrom(syntheticRunsCsv(2)), {.island = 3}));
        const auto first = readCoefficients(scratch / "island3/coeffs.example01");
        const auto second = readCoefficients(scratch / "island3/coeffs.example02");
        const auto mean = readCoefficients(scratch / "island3/coeffs.default");
        QVERIFY(first.size() == 36 && first[1].from == 2400000 && first[1].to == 2300000 &&
                first[1].values != second[1].values);
        QCOMPARE(mean[1].values[2], (first[1].values[2] + second[1].values[2]) / 2);
        // 2400000, 2400000, available, padding, and A = 1.
        QCOMPARE(QByteArray::fromStdString(contentOf(scratch / "island3/coeffs.default")).left(32).toHex(),
                 "009f240000000000009f2400000000000100000000000000000000000000f03f");
        COMPARE_TEXT(codesOf(checkCoefficients(mean)), "");
        for (const auto& [size, cause] : {std::pair{0, "empty"},
                                          {40, "share a node's power"},
                                          {88, "GPUs"},
                                          {100, "multiple of 72"},
                                          {72, "record 1"}})
            VERIFY_HAS(
                refusal([&, bytes = size] { readCoefficients(scratch.write("other", std::string(bytes, 'x'))); }),
                cause);
    }

    void tooFewKernelsWritesNothing() {
        const LearningStudy study = studyFrom(editedRuns(2, [](auto& cells) {
            if (cells[NodeCell] == "example02" && cells[KhzCell] == "2200000" && cells[NameCell] != "ep" &&
                cells[NameCell] != "lu")
                cells.clear();
        }));
        VERIFY_HAS(refusal([&] { coefficientFiles(study, {}); }),
                   "example02 cannot be fitted. Too few kernels at 2.2 GHz: 2");
        QCOMPARE(coefficientFiles(study, {.skipIncomplete = true}).size(), 3U);
        VERIFY_HAS(
            refusal([] { coefficientFiles(studyFrom(replacedAll(syntheticRunsCsv(1), "example01", "../x")), {}); }),
            "of its own");
    }

    void tuningRunsAndThoseLeftOutChangeNothing() {
        const std::string clean = syntheticRunsCsv(1);
        const std::string more =
            clean +
            "example01;9;0;tuning.ep.D.36;monitoring;2400000;5;9;9;900\nexample01;9;1;ep;monitoring;2300000;5;9;9;900\nother;9;2;ep;monitoring;2300000;5;9;9;900\n";
        const std::string bytes = coefficientBytes(studyFrom(clean).mean);
        QVERIFY(coefficientBytes(studyFrom(more).mean) != bytes);
        const LearningStudy study = studyFrom(more, {.leftOut = {"example01/ep@2.3#4", "other/"}});
        QVERIFY(coefficientBytes(study.mean) == bytes && !hasFaults(study.findings));
        VERIFY_HAS(codesOf(studyFrom(clean, {.leftOut = {"eq"}}).findings), "nothing-left-out");
    }

    void leavingOutIsSternerThanTrainingAndPoliciesTellKernelsApart() {
        const LearningStudy study = studyFrom(syntheticRunsCsv(1));
        QVERIFY(study.accuracy.mean(Score::Power) > study.accuracy.mean(Score::TrainingPower));
        std::map<std::string, Khz> picked;
        for (const PolicyPick& pick : previewPolicies(study.nodes[0], {}))
            picked[energyPolicyNames.of(pick.policy) + " " + study.runs.kernels[pick.kernel]] = pick.picked;
        QVERIFY(picked["min_energy stream"] == 1900000 && picked["min_energy ep"] >= 2300000);
        QVERIFY(picked["min_time stream"] == 2100000 && picked["min_time ep"] == 2400000);
    }
};

REGISTER_TEST(FitTest)
#include "fit_test.moc"
