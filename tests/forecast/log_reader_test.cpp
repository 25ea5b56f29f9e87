#include "advice/log_review.h"
#include "support/mutator.h"
#include "support/random_node.h"
#include "support/samples.h"
#include "support/test.h"

using namespace clustertune;
using namespace clustertune::tests;

namespace {

constexpr const char* clean =
    "# nThread 1 nGpus 1 minBytes 8\n# Using devices\n#  Rank  0 Group  0 Pid 7 on 0a1b device  0 [0x07] A100\n#  Rank  1 Group  0 Pid 7 on n2 device  0 [0x07] A100\n"
    "#   size  count  type  redop  root  time  algbw  busbw #wrong  time  algbw  busbw #wrong\n"
    "       8      2 float    sum    -1 20.50   0.00   0.00      0 21.00   0.00   0.00      0\n"
    " 1048576 262144 float    sum    -1 104.9  10.00  10.00      0 105.0   9.99   9.99      0\n";

BenchmarkLog logFrom(const std::string& text) {
    const Scratch scratch;
    return readBenchmarkLog(scratch.write("log", text));
}

std::string timesIn(const std::string& text) {
    const BenchmarkLog log = logFrom(text);
    return join(mapped(log.tables.at(0).timesUs,
                       [](const auto& row) { return fmt::format("{}:{:.1f}", row.first, medianOf(row.second)); }),
                " ") +
           codesOf(log.findings);
}

} // namespace

class LogReaderTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormGivesTheSameTimes() {
        const std::string text = clean;
        const std::string rows = text.substr(text.find("       8"));
        for (
            const std::string& form :
            {text, replacedAll(text, "\n", "\r\n\r\n"), "Tuesday\n" + upperCase(text), replacedAll(text, ".", ","),
             replacedAll(text, " ", "\t"), rows, text + text, " 0: " + replacedAll(text, "\n", "\n 0: "),
             "[1,0]<stdout>:" + replacedAll(text, "\n", "\n[1,0]<stdout>:"), replacedAll(rows, " sum    -1", ""),
             replacedAll(text, " sum    -1", ""),
             replacedAll(replacedAll(text, " time ", " cputime "), "0\n", "0 2026-01-01 10:00:00\n"),
             replacedAll(replacedAll(text, "#wrong", "#wrong i_min i_max i_p99 i_cv%"), "      0", " 0 1 2 3 4"),
             replacedAll(text, "-1 ",
                         "-10a1b:7:7 [0] NCCL INFO Launch mode Parallel\nn2:7:7 [1] NCCL INFO Launch mode Parallel\n "),
             std::string(
                 "# bytes N type op time algbw busbw res time algbw busbw res\n8 2 float sum 0.0205 0.00 0.00 0e+00 0.021 0.00 0.00 0e+00\n1048576 262144 float sum 0.1049 10.00 10.00 0e+00 0.1 10.0 10.0 0e+00\n"),
             std::string(
                 "{\"results\": [{\"size\": 8, \"out_of_place\": {\"time\": 20.5}}, {\"size\": 1048576, \"out_of_place\": {\"time\": 104.9}}]}")})
            COMPARE_TEXT(timesIn(form), "8:20.5 1048576:104.9");
        const BenchmarkTable table = logFrom(text).tables.at(0);
        QVERIFY(table.ranks == 2 && table.hosts == 2 && table.reduces && !table.rooted);
    }

    void faultsOfTheLogAreNamed() {
        COMPARE_TEXT(codesOf(logFrom(std::string(clean) + " 2097152 524288 float sum -1 20").findings),
                     "log-row-unreadable");
        COMPARE_TEXT(codesOf(logFrom(replaced(clean, "10.00      0", "10.00     12")).findings), "results-wrong");
        VERIFY_HAS(refusal([] { logFrom("hello\n"); }), "no results");
        VERIFY_HAS(refusal([] { logFrom("{\n\"results\": ["); }), "log:2");
    }

    void theDebugLinesTellWhatWasUsed() {
        std::string text;
        for (const char* line : {"NCCL version 2.27.5+cuda12", "NCCL_ALGO set by environment to Tree.",
                                 "Channel 01/04 : 0 2 1 3", "Channel 00 : 1[a] -> 2[b] [send] via NET/IB/3/GDRDMA",
                                 "AllReduce: 64 Bytes -> Algo NVLS_TREE proto SIMPLE"})
            text += std::string("n1:1:1 [0] NCCL INFO ") + line + "\n";
        const DebugFacts facts = logFrom(text).debug.value();
        QVERIFY(facts.version == "2.27.5+cuda12" && facts.settings.at("NCCL_ALGO") == "Tree" && facts.channels == 4 &&
                facts.rings.at(1).at(1) == 2);
        QVERIFY(facts.transports.contains("GDRDMA") && facts.nets == std::set{3} &&
                facts.choices.begin()->second.algorithm == Algorithm::NvlsTree);
    }

    void damagedLogsAreReviewedOrRefused() {
        const Scratch scratch;
        const Node node = nodeNamed("polaris");
        const std::string text =
            std::string(clean) +
            "n2:7:7 [0] NCCL INFO Channel 00/02 : 0 1\nn2:7:7 [0] NCCL INFO Channel 00 : 1[a] -> 0[b] via NET/IB/0\n";
        Dice dice(11);
        int read = 0;
        for (int round = 0; round < mutationCount(); ++round)
            read +=
                static_cast<int>(refusal([&] {
                                     reviewLogs(node, {{scratch.write("log", mutated(text, dice))}, 2}, catalogue());
                                 }) == "no error");
        QVERIFY(read > 0 && read < mutationCount());
    }
};

REGISTER_TEST(LogReaderTest)
#include "log_reader_test.moc"
