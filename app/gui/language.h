#pragma once

#include "picture/picture.h"
#include "topology/details.h"

#include <QFont>
#include <QString>

#include <filesystem>

/// Core's text in the user's language and in Qt's types.
namespace clustertune::gui {

/// Loads ours and Qt's own for the user's locale, where there are any.
void installTranslations();

/// The Translator for core's tables and pictures.
std::string translate(const std::string& english);

QString toQt(const std::string& text);
QString toQt(const Message& message);
std::filesystem::path toPath(const QString& path);

/// Rich text for a tooltip or the inspector. Names from users' files stay text.
QString propertiesHtml(const Message& title, const std::vector<Property>& properties);

/// The font that a picture's text is measured and painted with.
QFont toQt(const Font& font, QFont base);
TextTools textToolsFor(const QFont& base);

} // namespace clustertune::gui
