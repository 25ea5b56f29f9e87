#pragma once

#include "gui/language.h"
#include "gui/widgets/theme.h"

#include <QSettings>

namespace clustertune::gui {

/// What the window remembers of its user.
class Preferences : public QObject {
    Q_OBJECT

public:
    explicit Preferences(const std::filesystem::path& file);

    ColourScheme colours() const;
    void setColours(ColourScheme scheme);
    Language language() const;
    void setLanguage(Language language);
    /// The latest first.
    QStringList recentFiles() const;
    void addRecentFile(const std::filesystem::path& path);

    struct WindowLayout {
        QByteArray geometry;
        QByteArray panels;
        QVariantMap splitters;
    };
    WindowLayout layout() const;
    void setLayout(const WindowLayout& layout);

signals:
    void languageChanged();
    void recentFilesChanged();

private:
    QSettings m_settings;
};

} // namespace clustertune::gui
