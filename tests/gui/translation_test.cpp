#include "gui/driver.h"
#include "gui/widgets/picture_view.h"
#include "support/samples.h"
#include "support/test.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDir>
#include <QMenu>
#include <QRegularExpression>
#include <QTabBar>
#include <QTextBrowser>
#include <QTranslator>
#include <QXmlStreamReader>

#include <set>

using namespace clustertune;
using namespace clustertune::tests;
using namespace Qt::StringLiterals;

namespace {

/// Translates just the texts that lupdate found, each into a mark. Words that are left could not be translated.
class MarkingTranslator : public QTranslator {
public:
    MarkingTranslator() {
        QXmlStreamReader reader(QByteArray::fromStdString(contentOf(BUILD_FOLDER "/translations/template.ts")));
        QString context;
        while (!reader.atEnd()) {
            reader.readNext();
            if (reader.isStartElement() && reader.name() == u"name")
                context = reader.readElementText();
            else if (reader.isStartElement() && reader.name() == u"source")
                m_known.emplace(context, reader.readElementText());
        }
    }

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* /*disambiguation*/,
                      int /*count*/) const override {
        if (!m_known.contains({QString::fromUtf8(context), QString::fromUtf8(source)}))
            return {};
        QString marked = u"§"_s;
        for (const QRegularExpressionMatch& placeholder :
             QRegularExpression(uR"(%L?\d|\{\w+\})"_s).globalMatch(QString::fromUtf8(source)))
            marked += u" "_s + placeholder.captured();
        return marked;
    }

private:
    std::set<std::pair<QString, QString>> m_known;
};

QStringList textsOfTable(const QAbstractItemModel* model) {
    QStringList texts;
    for (int column = 0; column < model->columnCount(); ++column) {
        texts << model->headerData(column, Qt::Horizontal).toString();
        for (int row = 0; row < model->rowCount(); ++row)
            texts << model->index(row, column).data().toString();
    }
    return texts;
}

QStringList textsOf(const QWidget* widget) {
    QStringList texts{widget->toolTip(), widget->accessibleName(), widget->windowTitle()};
    for (const QAction* action : widget->actions())
        texts << action->text();
    if (const auto* label = qobject_cast<const QLabel*>(widget))
        texts << label->text();
    if (const auto* button = qobject_cast<const QAbstractButton*>(widget))
        texts << button->text();
    if (const auto* field = qobject_cast<const QLineEdit*>(widget))
        texts << field->placeholderText();
    if (const auto* browser = qobject_cast<const QTextBrowser*>(widget))
        texts << browser->toPlainText();
    if (const auto* items = qobject_cast<const QAbstractItemView*>(widget))
        texts << textsOfTable(items->model());
    if (const auto* list = qobject_cast<const QComboBox*>(widget))
        texts << textsOfTable(list->model());
    if (const auto* view = qobject_cast<const gui::PictureView*>(widget))
        for (const Label& label : view->picture().labels)
            texts << QString::fromStdString(label.text);
    return texts;
}

} // namespace

class TranslationTest : public QObject {
    Q_OBJECT

private slots:
    void everyWordOnScreenCanBeTranslated() {
        MarkingTranslator translator;
        QVERIFY(QCoreApplication::installTranslator(&translator));
        const Scratch scratch;
        Driver driver;
        driver.drop(scratch.write("N1.xml", replaced(sampleText("two-gpus-hwloc.xml"), "node01", "N1")));
        driver.session().change("edit", u"'set gpu0 gen=3'"_s);
        driver.session().change("best", u"true"_s);
        driver.window().fleetPage().compare(
            {scratch / "N1.xml", scratch.write("N2.xml", replaced(contentOf(scratch / "N1.xml"), "mlx5_0", "mlx5_1"))});
        driver.settle();
        QStringList texts;
        for (const QString& page : driver.window().pageNames()) {
            driver.goToPage(page);
            if (auto* tabs = driver.shown<QTabBar>(driver.shown<gui::Page>()))
                for (int tab = 0; tab < tabs->count(); ++tab)
                    tabs->setCurrentIndex(tab);
            for (const QWidget* widget : driver.window().findChildren<QWidget*>())
                texts << textsOf(widget);
            driver.session().selection().select({idOf(GpuIndex(0))});
        }
        QVERIFY(texts.filter(u"§"_s).size() > 200);

        // Names of products, devices, algorithms, units and keys, and the buttons that Qt gives docks and tabs.
        const QRegularExpression untranslated(
            uR"((?!Tree|Ring|Simple|Reduce|Broadcast|Gbit|Tflop|dgemm|stream|Ctrl|Connect|Link|Float|Close|Scroll|Left|Right)\b[A-Z]?[a-z]{4,}\b)"_s);
        // A tooltip names the flag of its field, and each language is named in itself.
        for (QString& text : texts)
            text.remove(QRegularExpression(u"<code>.*</code>|^English$|^Deutsch .*|^lstopo .*"_s));
        // The random name of a temporary folder may look like a word.
        texts.replaceInStrings(QRegularExpression(QRegularExpression::escape(QDir::tempPath()) + u"/[^/\\s]+"_s), {});
        texts.removeIf([](const QString& text) {
            return text.contains(u"dock widget") ||
                   QStringList{u"slow-pci-link"_s, u"ring"_s, u"tree"_s}.contains(text);
        });
        for (const KnownNodes known = listKnownNodes(catalogue()); const Node& node : known.nodes | std::views::values)
            texts.removeAll(QString::fromStdString(node.name));
        // A choice that shows the very word of its flag stays as it is.
        for (const QComboBox* list : driver.window().findChildren<QComboBox*>())
            for (int row = 0; row < list->count(); ++row)
                if (list->itemData(row) == list->itemText(row))
                    texts.removeAll(list->itemText(row));
        texts.removeDuplicates();
        QCOMPARE(texts.filter(untranslated).join(u" | "), QString());
    }
};

REGISTER_TEST(TranslationTest)
#include "translation_test.moc"
