#include "support/process.h"
#include "support/samples.h"
#include "support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace clustertune;
using namespace clustertune::tests;

namespace {

QJsonValue jsonOf(std::vector<std::string> arguments, const Surroundings& surroundings = {}) {
    arguments.insert(arguments.begin() + 1, "--json");
    return QJsonDocument::fromJson(QByteArray::fromStdString(runCli(arguments, surroundings).out)).object();
}

std::string compact(const QJsonValue& value) {
    return QJsonDocument(value.toObject()).toJson(QJsonDocument::Compact).toStdString();
}

/// The one line of a command that must end with status 2 and print no result.
std::string complaintOf(const std::vector<std::string>& arguments) {
    const Finished run = runCli(arguments);
    const bool proper = run.exitCode == 2 && run.out.empty() && std::ranges::count(run.err, '\n') == 1;
    return proper ? run.err : "status " + std::to_string(run.exitCode);
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandHasHelpAndJsonWithFindings() {
        const Scratch scratch;
        const std::vector<std::vector<std::string>> lines{{"nodes"},
                                                          {"show", "live"},
                                                          {"collectives", "live"},
                                                          {"affinity", "live"},
                                                          {"tune", "live", "-o", scratch / "out"}};
        for (const auto& line : lines) {
            QVERIFY2(jsonOf(line)["findings"].isArray(), line.front().c_str());
            QCOMPARE(runCli(line).exitCode, 0);
            const Finished help = runCli({line.front(), "--help"});
            QCOMPARE(help.exitCode, 0);
            VERIFY_HAS(help.out, "Usage: clustertune " + line.front());
        }
    }

    void jsonHasTheKeysOfTheContract() {
        COMPARE_TEXT(
            compact(jsonOf({"show", samplePath("two-gpus-nccl.xml")})["counts"]),
            R"({"cores":null,"ethernet":0,"ethernet_rdma":0,"gpu_units":2,"gpus":2,"nic_cards":1,"nics":1,"numa_nodes":2,"packages":null,"pus":8})");
        const QJsonValue layout = jsonOf({"affinity", "dgx-a100"});
        COMPARE_TEXT(
            compact(layout["ranks"][0]),
            R"({"cpus":"32-47","gpus":[0],"nics":["mlx5_0"],"numa":[2],"rank":0,"threads":16,"tile":null,"tiles":[]})");
        QCOMPARE(layout["findings"][0].toObject().keys().join(' '),
                 "assumption code correction cost file fix line message severity");

        const QJsonValue plan = jsonOf({"collectives", "dgx-h100", "--nodes", "2", "--library", "nccl", "--env",
                                        "NCCL_ALGO=Ring", "--env", "NCCL_PROTO=LL"});
        QCOMPARE(plan["version"].toString(), "2.30.7");
        COMPARE_TEXT(compact(plan["paths"]["gpu_net"][0][1]), R"({"bw":48,"gdr":true,"type":"PXN"})");
        COMPARE_TEXT(compact(plan["graphs"]["ring"]["orders"][0]),
                     R"({"gpus":[0,7,6,5,4,3,2,1],"net_in":0,"net_out":1})");
        QCOMPARE(plan["model"]["AllReduce"]["Ring"]["LL"]["latency_us"].toDouble(), 40.0);
        QCOMPARE(plan["choices"][29]["protocol"].toString(), "LL");
        QCOMPARE(jsonOf({"nodes"})["nodes"][0]["name"].toString(), "aurora");
    }

    void collectivesExplainsPacksAndExports() {
        const Scratch scratch;
        const QJsonValue plan =
            jsonOf({"collectives", "mi300x", "--nodes", "8", "--best", "--explain", "4M", "-o", scratch / "g.xml"});
        QVERIFY(plan["library"] == "rccl" && plan["best"]["ring"]["optimal"] == true &&
                plan["choices"][30]["time_us"].isNull());
        QVERIFY(plan["explanation"]["winner"]["protocol"] == "LL128" &&
                plan["explanation"]["crossovers"][0]["bytes"] == 1048577);
        QVERIFY(jsonOf({"collectives", "mi300x", "--nodes", "8", "--check-graph",
                        scratch / "g.xml"})["graph_file"]["ring"]["channels"] == plan["best"]["equal"]["channels"]);
        VERIFY_HAS(complaintOf({"collectives", "dgx2", "--explain", "big"}), "--explain");
        VERIFY_HAS(complaintOf({"collectives", "dgx2", "-o", scratch / "a.pdf"}), "--format");
    }

    void topoExplTakesThatToolsFlags() {
        const std::string list = runCli({"topo-expl"}).out;
        QCOMPARE(std::ranges::count(list, '\n'), 62);
        VERIFY_HAS(list, "\n  40: 16gfx908 2H3XGMI 16NIC 1AMD   A [topo_4p4h.xml]\n");
        const std::string run = runCli({"topo-expl", "-m", "mi300x", "-n", "2"}).out;
        VERIFY_HAS(run, "\n[1:15] 4294967296 Ring Simple time 24708.449219\n");
        VERIFY_HAS(
            run,
            "\n| 68719476736     | 1073741824      | AllGather       | Ring       | Simple     | 64           |\n");
        QVERIFY(!has(runCli({"topo-expl", "-m", "mi300x"}, {{}, {{"NCCL_DEBUG", "version"}}}).out, " time "));
        VERIFY_HAS(complaintOf({"topo-expl", "-m", "60"}), "0 to 59");
        VERIFY_HAS(complaintOf({"topo-expl", "-m", "55"}), "--models");
        VERIFY_HAS(complaintOf({"topo-expl", "-m", "mi300x", "-n", "0"}), "node count");
    }

    void diffExitsWith1OnlyWhenNodesDiffer() {
        QCOMPARE(runCli({"diff", "dgx-a100", "dgx-a100"}).exitCode, 0);
        QCOMPARE(runCli({"diff", "dgx-a100", "dgx-a100-80g"}).exitCode, 1);
        const QJsonValue fleet = jsonOf({"diff", "dgx-a100-80g", "dgx-a100", "dgx-a100"});
        QVERIFY(fleet["nodes"] == 3 && fleet["groups"][0]["count"] == 2);
        COMPARE_TEXT(compact(fleet["groups"][1]["differences"][0]),
                     R"({"here":"256 GiB","usual":"128 GiB","what":"Memory of NUMA 0"})");
        VERIFY_HAS(complaintOf({"diff", "dgx-a100"}), "at least two");
    }

    void collectWritesAJobForTheHosts() {
        const Scratch scratch;
        QCOMPARE(jsonOf({"collect", "--hosts", "n[1-3],n4", "-o", scratch.path()})["nodes"].toInt(), 4);
        VERIFY_HAS(contentOf(scratch / "collect.sbatch"), "--nodes=4\n#SBATCH --nodelist=n[1-4]\n");
        VERIFY_HAS(complaintOf({"collect", "--hosts", "n[1", "-o", scratch / "other"}), "--hosts");
    }

    void showWritesEachFormatAndNeverOverItsInput() {
        const Scratch scratch;
        for (const auto& [name, format] : {std::pair("a.toml", "description"), {"a.xml", "hwloc"}}) {
            QCOMPARE(runCli({"show", "dgx-h100", "--edit", "remove gpu0", "-o", scratch / name}).exitCode, 0);
            const QJsonValue back = jsonOf({"show", scratch / name});
            QVERIFY(back["format"] == format && back["counts"]["gpus"] == 7);
        }
        runCli({"show", scratch / "a.xml", "--bus-id", "gpu1=00aa:00:00.0", "-o", scratch / "topo.xml"});
        VERIFY_HAS(contentOf(scratch / "topo.xml"), "busid=\"00aa:00:00.0\"");
        VERIFY_HAS(complaintOf({"show", scratch / "a.xml", "-o", scratch / "a.xml"}), "write to another");
        VERIFY_HAS(complaintOf({"show", "knl", "-o", scratch / "a.png"}), "--format");
    }

    void aWhatIfShowsBeforeAndAfterInEveryCommand() {
        const Scratch scratch;
        for (const char* command : {"show", "affinity", "collectives"})
            QCOMPARE(
                jsonOf({command, "dgx-a100", "--edit", "remove gpu3"})["what_if"]["effects"][0]["after"].toString(),
                "missing");
        runCli({"tune", "dgx-a100", "--edit", "remove gpu3", "-o", scratch.path()});
        VERIFY_HAS(contentOf(scratch / "report.html"), "Before");
        VERIFY_HAS(complaintOf({"show", "dgx-a100", "--edit", "remove gpu9"}), "remove gpu9");
    }

    void tuningTheProjectWritesTheSameFilesAndFlagsGoOnTop() {
        const Scratch scratch;
        QCOMPARE(runCli({"tune", samplePath("two-gpus-hwloc.xml"), "--nodes", "4", "--gpu-memory", "80G", "-o",
                         scratch / "a", "--", "./app", "--json", "--"})
                     .exitCode,
                 0);
        VERIFY_HAS(contentOf(scratch / "a/job.sbatch"), "program=(./app --json -- \"$@\")");
        QCOMPARE(runCli({"tune", scratch / "a/project.toml", "-o", scratch / "deeper/b"}).exitCode, 0);
        QVERIFY(filesIn(scratch / "a") == filesIn(scratch / "deeper/b"));
        QCOMPARE(
            jsonOf({"tune", scratch / "a/project.toml", "--nodes", "8", "-o", scratch / "c"})["hpl"]["ranks"].toInt(),
            16);
    }

    void picturesAndTablesGoToFiles() {
        const Scratch scratch;
        runCli({"show", "dgx-a100", "-o", "node.svg"}, {scratch.path()});
        runCli({"collectives", "dgx-a100", "-o", "table.csv"}, {scratch.path()});
        QVERIFY(contentOf(scratch / "node.svg").starts_with("<svg") &&
                contentOf(scratch / "table.csv").starts_with("collective,bytes,"));
    }

    void aBadFileGetsOneSentenceAndNoOutput() {
        const Scratch scratch;
        const auto tuning = [&](const std::string& node) { return complaintOf({"tune", node, "-o", scratch / "out"}); };
        VERIFY_HAS(tuning(scratch / "absent.xml"), "absent.xml: Cannot read it");
        VERIFY_HAS(tuning(scratch.write("empty.xml", "")), "empty.xml: The file is empty.");
        VERIFY_HAS(tuning(scratch.write("cut.xml", sampleText("two-gpus-hwloc.xml").substr(0, 2000))),
                   "cut.xml:20: The file ends before");
        VERIFY_HAS(tuning(SOURCE_FOLDER "/LICENSE"), "LICENSE: This is not a node topology");
        VERIFY_HAS(tuning("dgx-z9"), "neither a file nor a built-in node");
        QVERIFY(!std::filesystem::exists(scratch / "out"));
    }

    void badUsageGetsOneSentence() {
        VERIFY_HAS(complaintOf({}), "Give one of the commands");
        VERIFY_HAS(complaintOf({"tune", "dgx-a100"}), "--output is required");
        VERIFY_HAS(complaintOf({"show", "dgx-a100", "--colour"}), "--colour");
        VERIFY_HAS(complaintOf({"show", "dgx-a100", "--", "./app"}), "takes no program");
        VERIFY_HAS(complaintOf({"show", "dgx-a100", "--gpu-memory", "40"}),
                   "--gpu-memory: \"40\" is not a memory size with its unit");
        VERIFY_HAS(complaintOf({"collectives", "dgx-a100", "--nodes", "1000001"}), "limit of 1000000");
        VERIFY_HAS(complaintOf({"collectives", "dgx-a100", "--env", "a b=1"}), "is not a setting");
    }

    void hwlocsVariablesChangeNothing() {
        const Surroundings misleading{{},
                                      {{"HWLOC_THISSYSTEM", "1"},
                                       {"HWLOC_THISSYSTEM_ALLOWED_RESOURCES", "1"},
                                       {"HWLOC_SYNTHETIC", "package:7 pu:3"}}};
        for (const std::string& node : {samplePath("two-gpus-hwloc.xml"), std::string("live")})
            COMPARE_TEXT(compact(jsonOf({"show", node}, misleading)["counts"]),
                         compact(jsonOf({"show", node})["counts"]));
    }

    void aResultThatCannotBeWrittenIsAFailure() {
        QCOMPARE(runProgram({"bash", "-c", "\"$0\" nodes >/dev/full", BUILD_FOLDER "/bin/clustertune"}).exitCode, 2);
    }
};

REGISTER_TEST(CommandsTest)
#include "commands_test.moc"
