#include "support/samples.h"
#include "support/test.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace clustertune;
using namespace clustertune::tests;
using namespace Qt::StringLiterals;

namespace {

/// By context and source. An unfinished translation is empty.
using Texts = std::map<QString, QString>;

Texts textsIn(const std::string& path) {
    Texts texts;
    QXmlStreamReader reader(QByteArray::fromStdString(contentOf(path)));
    QString context;
    QString source;
    while (!reader.atEnd()) {
        if (reader.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (reader.name() == u"name")
            context = reader.readElementText();
        else if (reader.name() == u"source")
            source = reader.readElementText();
        else if (reader.name() == u"translation")
            texts[context + u": "_s + source] =
                reader.attributes().hasAttribute("type"_L1) ? QString() : reader.readElementText();
    }
    return texts;
}

QSet<QString> placeholdersIn(const QString& text) {
    static const QRegularExpression placeholder(uR"(%L?\d|\{\w+\}|\(\*[^)]*\))"_s);
    QSet<QString> found;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text))
        found << match.captured();
    return found;
}

} // namespace

class CataloguesTest : public QObject {
    Q_OBJECT

private slots:
    void noTextIsMissingOrStale_data() {
        QTest::addColumn<QString>("language");
        for (const char* language : {"de", "zh_CN"})
            QTest::newRow(language) << QString::fromUtf8(language);
    }

    void noTextIsMissingOrStale() {
        QFETCH(const QString, language);
        const Texts wanted = textsIn(BUILD_FOLDER "/translations/template.ts");
        Texts given = textsIn(SOURCE_FOLDER "/translations/clustertune_" + language.toStdString() + ".ts");
        QVERIFY(wanted.size() > 1000);
        QStringList faults;
        for (const QString& source : wanted | std::views::keys) {
            if (given[source].isEmpty())
                faults << u"missing "_s + source;
            else if (placeholdersIn(given[source]) != placeholdersIn(source))
                faults << u"other placeholders in "_s + source;
            given.erase(source);
        }
        for (const QString& source : given | std::views::keys)
            faults << u"stale "_s + source;
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }
};

REGISTER_TEST(CataloguesTest)
#include "catalogues_test.moc"
