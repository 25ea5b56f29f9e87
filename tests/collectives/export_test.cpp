#include "collectives/exports/export.h"
#include "collectives/exports/graph_file.h"
#include "collectives/plans.h"
#include "support/mutator.h"
#include "support/process.h"
#include "support/random_node.h"
#include "support/samples.h"
#include "support/test.h"

using namespace clustertune;
using namespace clustertune::tests;

namespace {

std::string exported(const CollectivePlan& plan, const Node& node, ExportFormat format) {
    return exportPlan(plan, findBestRings(plan), node, format).text;
}

/// As NCCL's example plugin answers: exact names, the first row that fits, and else one channel.
std::string pluginsAnswer(const std::string& file, Collective collective, Bytes bytes, const CollectivePlan& plan) {
    for (const std::string_view line : split(file, '\n')) {
        const auto fields = mapped(split(line, ','), [](std::string_view field) { return std::string(field); });
        if (!line.starts_with('#') && fields.size() >= 8 && fields[0] == lowerCase(collectiveNames.of(collective)) &&
            std::stoull(fields[1]) <= bytes && bytes <= std::stoull(fields[2]) &&
            std::stoi(fields[6]) == plan.nodes() && std::stoi(fields[7]) == plan.ranks)
            return fields[3] + " " + fields[4] + " " + fields[5];
    }
    return "no row";
}

std::string inPluginsWords(const Choice& choice) {
    const std::map<std::string, std::string> renamed{{"NVLSTree", "nvls_tree"},
                                                     {"CollNetDirect", "collnet_direct"},
                                                     {"CollNetChain", "collnet_chain"},
                                                     {"Direct", "ring"}};
    const std::string name = algorithmNames.of(choice.algorithm);
    return fmt::format("{} {} {}", renamed.contains(name) ? renamed.at(name) : lowerCase(name),
                       lowerCase(protocolNames.of(choice.protocol)), choice.channels);
}

std::string complaintsAbout(const std::string& text, const Node& node, int hosts) {
    const Findings findings = checkGraphFile(text, "g.xml", predict(node, hosts).plan.value(), node).findings;
    return codesOf(findings) + " " + Message::joined(mapped(findings, &Finding::message), " ").english();
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void theTunerFileGivesTheLibrarysChoiceAtAnySize() {
        Dice dice(23);
        for (const auto& [name, hosts, settings] :
             {std::tuple("dgx-h100", 4, LibrarySettings{{"NCCL_COLLNET_ENABLE", "1"}}),
              {"pcie-8xl40s-nccl.xml", 2, {}},
              {"dgx1-v100", 16, {}},
              {"mi300x", 8, {}}}) {
            const CollectivePlan plan = planOf(name, hosts, settings);
            const std::string file = exportPlan(plan, {}, nodeNamed(name), ExportFormat::Tuner).text;
            for (int round = 0; round < 300; ++round) {
                const auto collective = static_cast<Collective>(dice.below(5));
                const Bytes bytes = (Bytes{dice.below(1U << 30U)} << 10U) >> dice.below(41);
                COMPARE_TEXT(pluginsAnswer(file, collective, bytes, plan),
                             inPluginsWords(plan.choose(collective, bytes).value()));
            }
        }
    }

    void theGraphFileReadsBackAsTheBestRings() {
        for (const auto& [name, hosts] : {std::pair("dgx2", 1), {"dgx-h100", 2}, {"gh200-quad", 2}, {"mi300x", 2}}) {
            const Node node = nodeNamed(name);
            const CollectivePlan plan = planOf(name, hosts);
            const ChannelGraph meant = findBestRings(plan).value().equal;
            const std::string text = exported(plan, node, ExportFormat::Graph);
            const CheckedGraphs back = checkGraphFile(text, "g.xml", plan, node);
            COMPARE_TEXT(codesOf(back.findings), "");
            QVERIFY(back.graphs.at(GraphKind::Ring).channels == meant.channels &&
                    back.graphs.at(GraphKind::Ring).shape == meant.shape);
            QVERIFY(!has(text, "rank=") && meant.count() <= plan.links->mostChannels);
        }
        VERIFY_HAS(exported(planOf("dgx2", 1), nodeNamed("dgx2"), ExportFormat::Graph), "<gpu dev=\"0xf\"/>");
    }

    void aGraphFileIsCheckedAgainstTheNode() {
        const Node node = nodeNamed("dgx-a100");
        const std::string text = exported(planOf("dgx-a100", 2), node, ExportFormat::Graph);
        VERIFY_HAS(complaintsAbout(text, edited("dgx-a100", {"remove gpu3"}), 2),
                   "It names GPU 3, which is not in this job");
        VERIFY_HAS(complaintsAbout(text, edited("dgx-a100", {"remove mlx5_0"}), 2), "graph-file-unusable g.xml:");
        VERIFY_HAS(complaintsAbout(text, edited("dgx-a100", {"set gpu3 width=4"}), 2), "graph-file-overloads");
        VERIFY_HAS(complaintsAbout(replaced(text, "<gpu dev=\"0x1\"", "<gpu dev=\"10\""), node, 2), "It names GPU 16");
        VERIFY_HAS(complaintsAbout(replaced(text, "<gpu dev=\"0x1\"/>", ""), node, 2), "each of the 8 GPUs once");
        VERIFY_HAS(complaintsAbout("<?xml version=\"1.0\"?>" + text, node, 2), "XML declaration");
        VERIFY_HAS(complaintsAbout(exported(planOf("dgx-a100", 1), node, ExportFormat::Graph), node, 2),
                   "a net at both ends");
        VERIFY_HAS(refusal([&] { complaintsAbout(replaced(text, "samechannels", "x"), node, 2); }),
                   "g.xml:3: <graph> lacks the attribute samechannels");
        VERIFY_HAS(refusal([&] { complaintsAbout(sampleText("two-gpus-nccl.xml"), node, 2); }), "not a graph file");
    }

    void aDamagedGraphFileIsCheckedOrRefused() {
        const Node node = nodeNamed("gh200-quad");
        const CollectivePlan plan = planOf("gh200-quad", 2);
        const std::string text = exported(plan, node, ExportFormat::Graph);
        Dice dice(24);
        int refused = 0;
        const int rounds = mutationCount(300);
        for (int round = 0; round < rounds; ++round)
            refused += refusal([&] { checkGraphFile(mutated(text, dice), "g.xml", plan, node); }) == "no error" ? 0 : 1;
        QVERIFY(refused > 0 && refused < rounds);
    }

    void theRingsLineGivesRcclTheBestRings() {
        const CollectivePlan plan = planOf("mi300a", 2);
        const std::string line = exported(plan, nodeNamed("mi300a"), ExportFormat::Rings);
        const std::string value = runProgram({"bash", "-c", line + "printenv NCCL_RINGS"}).out;
        QVERIFY(planOf("mi300a", 2, {{"NCCL_RINGS", value}}).rings().channels ==
                findBestRings(plan).value().equal.channels);
    }

    void usersTextStaysText() {
        Node node = nodeNamed("dgx-a100");
        node.name = "<b>|x";
        const CollectivePlan plan = predict(node, 2, {{"NOTE", "$(echo ran)\n'"}}).plan.value();
        COMPARE_TEXT(runProgram({"bash", "-c", exported(plan, node, ExportFormat::Environment) + "printenv NOTE"}).out,
                     "$(echo ran)\n'\n");
        const std::string markdown = exported(plan, node, ExportFormat::Markdown);
        VERIFY_HAS(markdown, "# Collectives on \\<b\\>\\|x\n");
        VERIFY_HAS(markdown, "NCCL 2.30.7");
        VERIFY_HAS(markdown, "| 4 GiB | ");
    }
};

REGISTER_TEST(ExportTest)
#include "export_test.moc"
