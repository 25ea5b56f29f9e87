#include "clustertune/clustertune.h"
#include "support/process.h"
#include "support/samples.h"
#include "support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace clustertune;
using namespace clustertune::tests;

namespace {

QJsonObject resultOf(std::vector<std::string> arguments) {
    arguments.emplace_back("--json");
    return QJsonDocument::fromJson(QByteArray::fromStdString(runCli(arguments).out)).object();
}

std::string errorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const api::Error& error) {
        return error.what();
    }
    return "no error";
}

} // namespace

class LibraryTest : public QObject {
    Q_OBJECT

private slots:
    void itAgreesWithTheCommandLine() {
        const api::Node node("dgx-h100", {{"edit", "remove gpu7"}, {"edit", "remove gpu6"}});
        QCOMPARE(node.gpus(), 6);
        const QJsonObject hpl =
            resultOf({"hpl", "plan", "dgx-h100", "--edit", "remove gpu7", "--edit", "remove gpu6", "--nodes", "3"});
        QCOMPARE(api::planHpl(node, 3).n, hpl["n"].toInteger());

        const QJsonArray ranks = resultOf({"affinity", "frontier", "--smt"})["ranks"].toArray();
        const api::Layout layout = api::planLayout(api::Node("frontier"), {{"smt", "true"}, {"shared", "false"}});
        QCOMPARE(std::ssize(layout.ranks), ranks.size());
        COMPARE_TEXT(layout.ranks.at(3).nics.at(0), ranks[3]["nics"][0].toString().toStdString());
        QVERIFY(layout.ranks.at(3).cpus == CpuSet::fromList(ranks[3]["cpus"].toString().toStdString())->numbers());

        const api::Choice first = api::planCollectives(node, 4, {{"env", "NCCL_PROTO=Simple"}}).choices.at(0);
        COMPARE_TEXT(first.collective + " " + first.protocol, "AllReduce Simple");
    }

    void badInputIsItsOwnError() {
        VERIFY_HAS(errorOf([] { api::Node("./absent.xml").name(); }), "absent.xml: Cannot read it");
        VERIFY_HAS(errorOf([] { api::planLayout(api::Node("skylake"), {{"nb", "4"}}); }), "--nb: The command");
        VERIFY_HAS(errorOf([] { api::planLayout(api::Node("skylake"), {{"smt", "no"}}); }), "true, false");
        VERIFY_HAS(errorOf([] { api::planCollectives(api::Node("skylake"), 2); }), "no GPU");
        VERIFY_HAS(errorOf([] { api::planHpl(api::Node("skylake"), 0); }), "--nodes");
    }
};

REGISTER_TEST(LibraryTest)
#include "library_test.moc"
