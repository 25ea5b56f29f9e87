#include "base/quoting.h"
#include "base/text.h"
#include "base/text_template.h"
#include "base/toml_table.h"
#include "support/process.h"
#include "support/random_node.h"
#include "support/test.h"

using namespace clustertune;
using namespace clustertune::tests;

namespace {

std::vector<std::string> awkwardWords() {
    std::vector<std::string> result{"",  "a b",   "$(touch MARK)", "it's", "line\nbreak", "*",
                                    "~", "Größe", "a\\",           "#",    "\r"};
    Dice dice(2);
    for (int count = 0; count < 200; ++count) {
        std::string& word = result.emplace_back();
        for (int length = dice.between(1, 8); length > 0; --length)
            word += static_cast<char>(dice.between(1, 127));
    }
    return result;
}

} // namespace

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void bashGetsEveryWordUnchanged() {
        std::string expected;
        for (const std::string& word : awkwardWords())
            expected.append(word).append(1, '\0');
        QVERIFY(runProgram({"bash", "-c", "printf '%s\\0' " + shellWords(awkwardWords())}).out == expected);
    }

    void aLineSplitsAsInBash() {
        const std::string line = "  a\\ b \"c \\\"d\\\" \\n\" e'f g' $HOME ";
        const std::string expected = "a b|c \"d\" \\n|ef g|$HOME";
        QVERIFY(splitShellWords(shellWords(awkwardWords())) == awkwardWords());
        COMPARE_TEXT(join(splitShellWords(line), "|"), expected);
        VERIFY_HAS(refusal([] { splitShellWords("echo 'open"); }), "not closed");
    }

    void tomlGetsEveryWordUnchanged() {
        for (const std::string& word : awkwardWords())
            COMPARE_TEXT(TomlTable::parse("key = " + tomlString(word), "file").text("key"), word);
    }

    void noCellStartsAFormula() {
        COMPARE_TEXT(csvRow({"=1+1", " @SUM(1)", "-2.5", "a,\"b\"", "plain"}),
                     "'=1+1,' @SUM(1),-2.5,\"a,\"\"b\"\"\",plain\n");
    }

    void markupStaysText() { COMPARE_TEXT(markupText("<b a=\"1\">&\x01\xff"), "&lt;b a=&quot;1&quot;&gt;&amp; ?"); }

    void onlyValidUtf8IsPrintable() {
        COMPARE_TEXT(printable("µ\x1b[31m\xc0\xaf"), "µ [31m??");
        QVERIFY(isUtf8("中文"));
        QVERIFY(!isUtf8("\xed\xa0\x80"));
    }

    void numbersInNamesSortByValue() {
        QVERIFY(naturalLess("mlx5_2", "mlx5_10"));
        QVERIFY(!naturalLess("mlx5_10", "mlx5_2"));
    }

    void argumentsOfAMessageAreNeitherExpandedNorTranslated() {
        const Message message = msg("{a} and {b}").with("a", "{b}").with("b", msg("two"));
        COMPARE_TEXT(message.english(), "{b} and two");
        COMPARE_TEXT(message.render([](const std::string& text) { return "<" + text + ">"; }), "<{b} and <two>>");
    }

    void aSkippedSectionLeavesNoLine() {
        const TextTemplate form{"form", "a \\\n{{#on}}\n  {{value}} \\\n{{/on}}\n\nb\n"};
        COMPARE_TEXT(form.fill({{{"value", "x && y"}}, {{"on", true}}}), "a \\\n  x && y \\\n\nb\n");
        COMPARE_TEXT(form.fill({{}, {{"on", false}}}), "a \\\n\nb\n");
    }

    void aTemplateMayNameOnlyWhatHasAValue() {
        VERIFY_HAS(refusal([] { TextTemplate{"form", "{{typo}}"}.fill({}); }), "form: The template uses \"typo\"");
        VERIFY_HAS(refusal([] { TextTemplate{"form", "{{#open}}"}.fill({}); }), "broken");
    }

    void aDeeplyDottedKeyIsRefused() {
        std::string key;
        for (int level = 0; level < 100'000; ++level)
            key += "a.";
        VERIFY_HAS(refusal([&] { TomlTable::parse(key + "b = 1", "file"); }), "limit of 256");
    }
};

REGISTER_TEST(TextTest)
#include "text_test.moc"
