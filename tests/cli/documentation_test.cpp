#include "support/samples.h"
#include "support/test.h"

#include <QRegularExpression>

#include <set>

using namespace clustertune;
using namespace clustertune::tests;

namespace {

std::string manualPage(const std::string& name) {
    return contentOf(SOURCE_FOLDER "/docs/" + name);
}

/// The first group of each match.
std::vector<std::string> matchesIn(const std::string& text, const char* pattern) {
    std::vector<std::string> found;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(QString::fromStdString(text)))
        found.push_back(match.captured(1).toStdString());
    return found;
}

std::string sortedOnce(const std::vector<std::string>& texts) {
    return join(toVector(std::set(texts.begin(), texts.end())), "\n");
}

} // namespace

class DocumentationTest : public QObject {
    Q_OBJECT

private slots:
    void theListOfFindingsIsThatOfTheCode() {
        std::vector<std::string> inCode;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(SOURCE_FOLDER "/core"))
            if (entry.path().extension() == ".cpp")
                append(inCode,
                       matchesIn(contentOf(entry), R"re("([a-z0-9-]+)",\s*(?:severity,|(?:\w+ \? )?Severity::))re"));
        COMPARE_TEXT(sortedOnce(matchesIn(manualPage("findings.md"), R"(\n\| `([a-z0-9-]+)` \|)")), sortedOnce(inCode));
    }

    void everyFlagIsDescribed() {
        for (const Setting& one : flagsOf(ProjectCommand::Tune))
            VERIFY_HAS(manualPage("command-line.md"), "| `--" + std::string(one.flag));
    }

    void theExampleNodeDescriptionsOpen() {
        const auto examples = matchesIn(manualPage("node-descriptions.md"), R"((?s)```toml\n(.*?)```)");
        QVERIFY(!examples.empty());
        for (const std::string& example : examples)
            COMPARE_TEXT(refusal([&] { nodeFrom(example); }), "no error");
    }
};

REGISTER_TEST(DocumentationTest)
#include "documentation_test.moc"
