#include "project/evaluation.h"
#include "project/loaded_data.h"
#include "project/project_file.h"
#include "shared/shared_files.h"
#include "support/samples.h"
#include "support/test.h"

using namespace clustertune;
using namespace clustertune::tests;

namespace {

QJsonArray listIn(const std::string& name) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(contentOf(shared(name)))).array();
}

std::string textOf(const QJsonValue& value) {
    return value.toString().toStdString();
}

} // namespace

class AuditAndLogsTest : public QObject {
    Q_OBJECT

private slots:
    void eachFaultyScriptGetsItsFindingAndItsTwinNone() {
        const QJsonArray cases = listIn("cases/audit/cases.json");
        QVERIFY(!cases.empty());
        for (const QJsonValue one : cases) {
            const std::string name = textOf(one["case"]);
            Project project = openProject(shared(textOf(one["node"])), catalogue());
            const auto node = evaluate(project, catalogue(), {ProjectCommand::Audit}).node;
            const auto auditIn = [&](const std::string& folder) {
                project.auditedScripts = mapped(one["scripts"].toVariant().toStringList(), [&](const QString& file) {
                    return shared(fmt::format("cases/audit/{}/{}{}", name, folder, file.toStdString())).string();
                });
                return auditOrRefuse(project, *node, catalogue());
            };
            const ScriptAudit faulty = auditIn("");
            const Finding& first = faulty.asWritten.findings.at(0);
            QVERIFY2(first.severity != Severity::Note && first.place.file.ends_with(textOf(one["file"])) &&
                         first.place.line == one["line"].toInt(),
                     first.withFix().english().c_str());
            QVERIFY2(!faulty.correctedScripts.empty() && !hasFaults(faulty.corrected.findings), name.c_str());
            QVERIFY2(!hasFaults(auditIn("fixed/").asWritten.findings), name.c_str());
        }
    }

    void everyMeasuredTableIsReadWithItsFigures() {
        std::map<std::string, size_t> seen;
        for (const QJsonValue one : listIn("measured/index.json")) {
            const std::string file = textOf(one["file"]);
            const BenchmarkLog log = readBenchmarkLog(shared("measured/" + file));
            const BenchmarkTable& table = log.tables.at(seen[file]++);
            const auto figures = [&](auto... values) { return file + fmt::format(" {} {} {} {} {} {} {}", values...); };
            COMPARE_TEXT(figures(table.type, table.rowCount, table.timesUs.begin()->first, table.largest.bytes,
                                 table.first.timeUs, table.largest.timeUs, table.peakBusGbs),
                         figures(textOf(one["type"]), one["rows"].toInt(), one["min_bytes"].toInteger(),
                                 one["max_bytes"].toInteger(), one["first_time_us"].toDouble(),
                                 one["last_time_us"].toDouble(), one["peak_busbw_gbs"].toDouble()));
            COMPARE_TEXT(codesOf(log.findings), has(contentOf(log.file), "FAILED") ? "results-wrong" : "");
            QVERIFY(table.test.empty() || table.test == textOf(one["collective"]));
            QVERIFY(table.ranks == 0 || table.ranks == one["nodes"].toInt() * one["gpus_per_node"].toInt());
        }
        QVERIFY(seen.size() > 20);
    }

    void realHealthyLogsGetNoAlarm() {
        for (const QJsonValue one : listIn("measured/index.json")) {
            if (one["scored_as"].isNull())
                continue;
            const LogReview review =
                reviewLogs(nodeNamed(textOf(one["scored_as"])),
                           {{shared("measured/" + textOf(one["file"]))}, one["nodes"].toInt()}, catalogue());
            QVERIFY2(!hasFaults(review.findings),
                     review.findings.empty() ? "" : review.findings.front().withFix().english().c_str());
        }
    }
};

REGISTER_TEST(AuditAndLogsTest)
#include "audit_and_logs_test.moc"
