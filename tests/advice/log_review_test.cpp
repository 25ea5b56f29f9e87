#include "advice/log_review.h"
#include "support/made_log.h"
#include "support/samples.h"
#include "support/test.h"

using namespace clustertune;
using namespace clustertune::tests;

namespace {

struct Machine {
    Machine(const char* name, int hosts)
        : node(nodeNamed(name)),
          plan(predictPlan(node, hosts, {}, catalogue()).value()),
          forecast(forecastFor(node, plan, catalogue().forecast())) {}

    std::string log(const std::function<double(Bytes)>& slowness = {}) {
        return madeLog(forecast.basis, forecast.constants, plan.ranks, dice, slowness);
    }
    LogReview review(const std::string& text) const {
        return reviewLogs(node, {{scratch.write("log", text)}, plan.hosts}, catalogue());
    }

    Node node;
    CollectivePlan plan;
    Forecast forecast;
    Scratch scratch;
    Dice dice{5};
};

} // namespace

class LogReviewTest : public QObject {
    Q_OBJECT

private slots:
    void aDegradedNodeGetsItsFaultFirstAndAHealthyOneNoAlarm() {
        for (const auto& [name, hosts] : {std::pair{"dgx-a100", 4}, {"dgx-h100", 8}, {"dgx-a100", 1}}) {
            Machine machine(name, hosts);
            for (int round = 0; round < 5; ++round)
                QVERIFY(!hasFaults(machine.review(machine.log()).findings));
            for (const Suspect& fault : possibleFaults(machine.node, machine.plan)) {
                if (!contains(words("gpudirect-off nic-unused narrow-nic-link no-p2p sockets"), fault.key))
                    continue;
                const ForecastBasis faulty = basisWith(fault, machine.node, machine.plan, catalogue()).value();
                const ReviewedRun run =
                    machine.review(madeLog(faulty, machine.forecast.constants, machine.plan.ranks, machine.dice))
                        .runs.at(0);
                const std::string ranking = fmt::format(
                    "{} on {}: {}", fault.key, name,
                    join(mapped(run.suspects,
                                [](const Suspect& one) { return fmt::format("{} {:.4f}", one.key, one.misfit); }),
                         ", "));
                const Suspect* found =
                    findFirst(run.suspects, [&](const Suspect& one) { return one.key == fault.key; });
                // Two faults that leave the same rings have the same curve, and then share the first place.
                QVERIFY2(run.slow && found && found->misfit == run.suspects.front().misfit, ranking.c_str());
            }
        }
    }

    void theVerdictSaysHowFarAndWhereAndTheCalibrationFollows() {
        Machine machine("dgx-a100", 2);
        const LogReview review =
            machine.review(machine.log([](Bytes bytes) { return bytes >= 256 * mebibyte ? 2 : 1; }));
        VERIFY_HAS(review.runs.at(0).verdict.english(), "From 256 MiB to 4 GiB the measured rate is 5");
        for (const double slowness : {0.7, 1.5, 5.0}) {
            const ReviewedRun::Row last =
                machine.review(machine.log([&](Bytes) { return slowness; })).runs.at(0).rows.back();
            QVERIFY2(std::abs(last.calibratedUs / last.measuredUs - 1) < 0.08, qPrintable(QString::number(slowness)));
        }
    }

    void aDebugLogProvesItsFault() {
        const Machine machine("dgx-a100", 2);
        VERIFY_HAS(codesOf(machine.review("n1:1:1 [0] NCCL INFO Using network Socket\n").findings), "log-shows-fault");
        const LogReview sound = machine.review(
            "n1:1:1 [0] NCCL INFO Using network IB\nn1:1:1 [0] NCCL INFO 2 coll channels, 2 p2p channels\n");
        QVERIFY(!hasFaults(sound.findings));
        VERIFY_HAS(sound.findings.at(0).message.english(), "Channels");
    }

    void aFaultThatTheDebugLinesRuleOutIsNoSuspect() {
        Machine machine("dgx-a100", 1);
        const Suspect fault = possibleFaults(machine.node, machine.plan).front();
        const std::string log = madeLog(basisWith(fault, machine.node, machine.plan, catalogue()).value(),
                                        machine.forecast.constants, 8, machine.dice);
        QVERIFY(contains(mapped(machine.review(log).runs.at(0).suspects, &Suspect::key), "no-p2p"));
        const LogReview review = machine.review("n1:1:1 [0] NCCL INFO Channel 00 : 0[a] -> 1[b] via P2P/IPC\n" + log);
        QVERIFY(review.runs.at(0).slow && !contains(mapped(review.runs.at(0).suspects, &Suspect::key), "no-p2p"));
    }

    void forcedRunsGiveATunerFileOfTheWinners() {
        Machine machine("dgx-a100", 2);
        const std::string ring = machine.scratch.write(
            "ring-simple.log", machine.log([](Bytes bytes) { return bytes <= mebibyte ? 2 : 0.5; }));
        const std::string tree = machine.scratch.write("other.log", "NCCL_ALGO=Tree NCCL_PROTO=LL\n" + machine.log());
        const std::string file = reviewLogs(machine.node, {{ring, tree}, 2}, catalogue()).tunerFile(machine.plan);
        for (const char* part : {"\nallreduce,0,", ",1482910,tree,ll,",
                                 "\nallreduce,1482911,18446744073709551615,ring,simple,", "\nallgather,0,"})
            VERIFY_HAS(file, part);
        VERIFY_HAS(refusal([&] { reviewLogs(machine.node, {{ring}, 2}, catalogue()).tunerFile(machine.plan); }),
                   "two or more");
    }
};

REGISTER_TEST(LogReviewTest)
#include "log_review_test.moc"
