#include "learning/example.h"

#include "learning/signature_reader.h"

#include <fmt/format.h>
#include <random>
#include <sstream>

namespace clustertune {
namespace {

struct Character {
    const char* name;
    double seconds; ///< At the highest frequency, as are the others.
    double cpi;
    double waiting; ///< The share of the time spent on memory, which a slower clock leaves alone.
    double activeWatts;
};

constexpr std::array<Character, 8> kernelCharacters{{{"bt-mz", 82, 0.42, 0.06, 215},
                                                     {"sp-mz", 97, 0.51, 0.27, 190},
                                                     {"lu-mz", 76, 0.47, 0.17, 200},
                                                     {"ep", 104, 0.64, 0, 150},
                                                     {"lu", 88, 0.58, 0.38, 180},
                                                     {"ua", 71, 0.86, 0.52, 160},
                                                     {"dgemm", 93, 0.33, 0.04, 270},
                                                     {"stream", 79, 2.9, 0.91, 125}}};

} // namespace

std::string syntheticRunsCsv(int nodes) {
    constexpr int highestKhz = 2'400'000;
    constexpr int stepKhz = 100'000;
    std::minstd_rand random(1); // NOLINT(bugprone-random-generator-seed): the example is the same every time.
    const auto noise = [&] { return 1 + static_cast<double>(random() % 1001) * 1.6e-5 - 0.008; };
    std::string text = "NODENAME;JOBID;STEPID;JOBNAME;POLICY;DEF_FREQ_KHZ;TIME_SEC;CPI;TPI;DC_NODE_POWER_W\n";
    for (int node = 1; node <= nodes; ++node) {
        const double leakage = 1 + 3 * (noise() - 1);
        for (int step = 0; step < 8 * 6 * 3; ++step) {
            const Character& kernel = kernelCharacters[step % 8];
            const int khz = highestKhz - step / 8 % 6 * stepKhz;
            const double clock = static_cast<double>(khz) / highestKhz;
            const double stretch = ((1 - kernel.waiting) / clock + kernel.waiting) * noise();
            const double volts = 0.45 + 0.55 * clock;
            const double watts =
                120 * leakage + (kernel.activeWatts * clock * volts * volts + 75 * kernel.waiting / stretch) * noise();
            text += fmt::format("example{0:02};{0};{1};{2};monitoring;{3};{4:.3f};{5:.5f};{6:.5f};{7:.3f}\n", node,
                                step, kernel.name, khz, kernel.seconds * stretch, kernel.cpi * stretch * clock,
                                3.1 * kernel.waiting * kernel.cpi * noise(), watts);
        }
    }
    return text;
}

LearningRuns exampleRuns() {
    std::istringstream text(syntheticRunsCsv(4));
    LearningRuns runs = readLearningRuns(text, "synthetic.csv");
    runs.synthetic = true;
    runs.findings.push_back(
        {"synthetic-example", Severity::Note,
         msg("These runs are synthetic: they were made up to show the page, and say nothing about any machine."),
         msg("Load your own.")});
    return runs;
}

} // namespace clustertune
