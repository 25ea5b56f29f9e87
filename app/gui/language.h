#pragma once

#include "base/names.h"
#include "picture/picture.h"
#include "topology/details.h"

#include <QFont>
#include <QString>

#include <filesystem>

/// Core's text in the user's language and in Qt's types.
namespace clustertune::gui {

enum class Language : std::uint8_t { System, English, German, Chinese };
inline constexpr Names<Language, 4> languageNames{{"system", "en", "de", "zh_CN"}};

/// For texts that are made from now on.
void applyLanguage(Language language);

/// The Translator for core's tables and pictures.
std::string translate(const std::string& english);

QString toQt(const std::string& text);
QString toQt(const Message& message);
std::filesystem::path toPath(const QString& path);
QString fromPath(const std::filesystem::path& path);
/// For a menu or a button, where "&" would mark a key.
QString menuText(QString text);
QString withoutMnemonic(QString text);

/// Rich text for a tooltip or the inspector. Names from users' files stay text.
QString propertiesHtml(const Message& title, const std::vector<Property>& properties);

/// The font that a picture's text is measured and painted with.
QFont toQt(const Font& font, QFont base);
TextTools textToolsFor(const QFont& base);

} // namespace clustertune::gui
