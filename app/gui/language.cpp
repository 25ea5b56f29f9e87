#include "gui/language.h"

#include <QCache>
#include <QCoreApplication>
#include <QFile>
#include <QFontMetricsF>
#include <QLibraryInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QTranslator>

namespace clustertune::gui {
namespace {

bool install(const QLocale& locale, const QString& name, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    return translator->load(locale, name, QStringLiteral("_"), folder) &&
           QCoreApplication::installTranslator(translator);
}

} // namespace

void applyLanguage(Language language) {
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const QLocale locale = language == Language::System ? QLocale::system() : QLocale(toQt(languageNames.of(language)));
    QLocale::setDefault(locale);
    // Qt's dialogs follow only where we do, so that the window is in one language.
    if (!locale.uiLanguages().value(0).startsWith(u"en") &&
        install(locale, QStringLiteral("clustertune"), QStringLiteral(":/i18n")))
        install(locale, QStringLiteral("qtbase"), QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

std::string translate(const std::string& english) {
    return QCoreApplication::translate("clustertune", english.c_str()).toStdString();
}

QString toQt(const std::string& text) {
    return QString::fromStdString(text);
}

QString toQt(const Message& message) {
    return toQt(message.render(translate));
}

std::filesystem::path toPath(const QString& path) {
    return QFile::encodeName(path).toStdString();
}

QString fromPath(const std::filesystem::path& path) {
    return QFile::decodeName(path.c_str());
}

QString menuText(QString text) {
    return text.replace(u'&', QStringLiteral("&&"));
}

QString withoutMnemonic(QString text) {
    return text.remove(QRegularExpression(QStringLiteral("\\(&.\\)|&")));
}

QString propertiesHtml(const Message& title, const std::vector<Property>& properties) {
    QString html =
        QStringLiteral("<b>%1</b><table cellspacing=\"0\" cellpadding=\"2\">").arg(toQt(title).toHtmlEscaped());
    for (const Property& property : properties) {
        // Each item of a tally gets a line, and a long list of CPUs may break after any comma.
        QString value = toQt(property.value).replace(QStringLiteral("; "), QStringLiteral("\n")).toHtmlEscaped();
        value.replace(u'\n', QStringLiteral("<br>")).replace(u',', QStringLiteral(",\u200b"));
        html += QStringLiteral("<tr><td style=\"white-space:nowrap\">%1&nbsp;&nbsp;</td><td>%2</td></tr>")
                    .arg(toQt(property.name).toHtmlEscaped(), value);
    }
    return html + QStringLiteral("</table>");
}

QFont toQt(const Font& font, QFont base) {
    base.setPixelSize(qRound(font.size));
    base.setBold(font.bold);
    // Hinted widths would not scale with the zoom.
    base.setHintingPreference(QFont::PreferNoHinting);
    return base;
}

TextTools textToolsFor(const QFont& base) {
    // Shaping text is most of the cost of a picture, and the same labels come again with every edit.
    return {translate, [base, family = base.family()](const std::string& text, const Font& font) {
                constexpr int mostTexts = 20'000;
                thread_local QCache<QString, double> widths(mostTexts);
                const QString key = family + QChar(qRound(font.size)) + QChar(font.bold ? u'b' : u'n') + toQt(text);
                if (!widths.contains(key))
                    widths.insert(key, new double(QFontMetricsF(toQt(font, base)).horizontalAdvance(toQt(text))));
                return *widths.object(key);
            }};
}

} // namespace clustertune::gui
