#include "gui/preferences.h"

namespace clustertune::gui {

Preferences::Preferences(const std::filesystem::path& file) : m_settings(fromPath(file), QSettings::IniFormat) {}

ColourScheme Preferences::colours() const {
    return colourSchemeNames.find(m_settings.value("colours").toString().toStdString()).value_or(ColourScheme::System);
}

void Preferences::setColours(ColourScheme scheme) {
    m_settings.setValue("colours", toQt(colourSchemeNames.of(scheme)));
    applyColourScheme(scheme);
}

Language Preferences::language() const {
    return languageNames.find(m_settings.value("language").toString().toStdString()).value_or(Language::System);
}

void Preferences::setLanguage(Language language) {
    m_settings.setValue("language", toQt(languageNames.of(language)));
    applyLanguage(language);
    emit languageChanged();
}

QStringList Preferences::recentFiles() const {
    return m_settings.value("recent").toStringList();
}

void Preferences::addRecentFile(const std::filesystem::path& path) {
    constexpr int mostFiles = 10;
    QStringList files = recentFiles();
    files.prepend(fromPath(std::filesystem::absolute(path).lexically_normal()));
    files.removeDuplicates();
    m_settings.setValue("recent", files.mid(0, mostFiles));
    emit recentFilesChanged();
}

Preferences::WindowLayout Preferences::layout() const {
    return {m_settings.value("geometry").toByteArray(), m_settings.value("panels").toByteArray(),
            m_settings.value("splitters").toMap()};
}

void Preferences::setLayout(const WindowLayout& layout) {
    m_settings.setValue("geometry", layout.geometry);
    m_settings.setValue("panels", layout.panels);
    m_settings.setValue("splitters", layout.splitters);
}

} // namespace clustertune::gui
