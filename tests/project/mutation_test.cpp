#include "support/mutator.h"
#include "support/samples.h"
#include "support/test.h"

using namespace clustertune;
using namespace clustertune::tests;

class MutationTest : public QObject {
    Q_OBJECT

private slots:
    void aDamagedFileIsTunedOrRefused_data() {
        QTest::addColumn<QString>("sample");
        for (const char* sample : {"two-gpus-hwloc.xml", "two-gpus-nccl.xml", "gh200-quad-nccl.xml", "two-gpus-smi.txt",
                                   "formats/host-report-1.txt", "formats/node-1.toml", "formats/node-1-long.toml",
                                   "formats/project-1.toml", "formats/project-1-what-if.toml"})
            QTest::newRow(sample) << sample;
    }

    /// A crash or any other exception fails the test.
    void aDamagedFileIsTunedOrRefused() {
        QFETCH(const QString, sample);
        const std::string clean = sampleText(sample.toStdString());
        const int rounds = mutationCount();
        Dice dice(6);
        int tuned = 0;
        for (int round = 0; round < rounds; ++round)
            tuned += tunes(mutated(clean, dice)) ? 1 : 0;
        QVERIFY2(tuned > 0 && tuned < rounds, "The edits should leave some files sound and break others.");
    }
};

REGISTER_TEST(MutationTest)
#include "mutation_test.moc"
