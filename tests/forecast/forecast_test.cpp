#include "base/quoting.h"
#include "forecast/calibration.h"
#include "hpl/model.h"
#include "project/evaluation.h"
#include "support/samples.h"
#include "support/test.h"

using namespace clustertune;
using namespace clustertune::tests;

namespace {

Forecast forecastOf(const std::string& node, const std::string& flags) {
    return *evaluate(withFlags(projectFor(node), "--forecast " + flags), catalogue(), {ProjectCommand::Collectives})
                .forecast;
}

double largeUs(const std::string& node, const std::string& flags) {
    return forecastOf(node, flags).at(Collective::AllReduce, 4 * gibibyte).us;
}

} // namespace

class ForecastTest : public QObject {
    Q_OBJECT

private slots:
    void timesGrowWithSizeAndLieWithinTheirRange() {
        for (const char* node : {"dgx-h100", "dgx1-v100", "polaris", "frontier", "gh200-quad"}) {
            for (const char* flags : {"--nodes 1", "--nodes 3", "--nodes 100000"}) {
                const Forecast forecast = forecastOf(node, flags);
                for (const Collective collective : collectiveNames.values()) {
                    double last = 0;
                    for (const Bytes bytes : tuningSizes()) {
                        const ForecastTime time = forecast.at(collective, bytes);
                        QVERIFY2(time.us > last && time.lowUs < time.us && time.us < time.highUs &&
                                     std::isfinite(time.highUs),
                                 node);
                        last = time.us;
                    }
                }
            }
        }
    }

    void largeMessagesFollowTheLinks() {
        // Eight ports of 25 GB/s, and a ring of 32 sends the message 2 x 31 / 32 times.
        const double wireUs = 4.0 * gibibyte * 2 * 31 / 32 / 200e3;
        const double us = largeUs("dgx-a100", "--nodes 4");
        QVERIFY(us > wireUs && us < 1.15 * wireUs);
        QVERIFY(std::abs(largeUs("dgx-a100", "--nodes 4 --edit 'set nics speed=100G'") / us - 2) < 0.15);
        QVERIFY(largeUs("dgx-a100", "--nodes 4 --env NCCL_PROTO=LL") > 1.5 * us);
    }

    void whatWasNotFittedIsSaid() {
        COMPARE_TEXT(codesOf(forecastOf("dgx-a100", "--nodes 4").findings), "");
        VERIFY_HAS(forecastOf("hgx-b200", "--nodes 1000").findings.at(0).message.english(),
                   "sm100 GPUs, more than 256 nodes");
    }

    void aCalibrationOfFormat1IsUsedAndKeepsItsNeighbour() {
        const std::string flags =
            "--nodes 4 --calibration " + shellWord(samplePath("formats/calibration-collectives-1.toml"));
        const Forecast forecast = forecastOf("dgx-a100", flags);
        QVERIFY(forecast.calibrated && forecast.constants[Constant::NetworkShare] == 0.5 &&
                forecast.constants[Constant::Crowding] == 0.02);
        VERIFY_HAS(codesOf(forecastOf("dgx-h100", flags).findings), "calibration-mismatch");

        const Scratch scratch;
        const std::string file = scratch.write("both.toml", sampleText("formats/calibration-hpl-1.toml"));
        for (const char* gpu : {"sm70", "sm80"})
            CollectivesCalibration{gpu, "roce", forecast.constants}.save(file);
        QVERIFY(readHplCalibration(file)->nodeGflops == 2500 &&
                CollectivesCalibration::read(file)->constants.values == forecast.constants.values);
        VERIFY_HAS(refusal([&] { CollectivesCalibration().save(scratch.write("my.log", "results\n")); }), "my.log");
    }
};

REGISTER_TEST(ForecastTest)
#include "forecast_test.moc"
