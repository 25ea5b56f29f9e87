#pragma once

#include "gui/session.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace clustertune::gui {

/// Fields that each show and change one setting of the project. A field's object name is the setting's flag.
class SettingsForm : public QWidget {
public:
    SettingsForm(Session& session, QWidget* parent);

    struct Choice {
        QString title;
        QString value;
    };

    /// Fields that are added from now on apply while the user types.
    void followTyping(bool on) { m_followsTyping = on; }
    /// Those that are added from now on are folded away below this title.
    void beginFold(const QString& title);

    void addHint(const QString& text);
    void addText(std::string_view flag, const QString& label, const QString& placeholder);
    void addChoice(std::string_view flag, const QString& label, const std::vector<Choice>& choices);
    /// `usual` is the title for leaving it unset.
    void addWords(std::string_view flag, const QString& label, const QString& usual,
                  std::span<const std::string_view> words);
    void addSwitch(std::string_view flag, const QString& label);
    QPushButton* addButton(const QString& text);

private:
    /// Names and explains the field, and calls `show` with the setting's text after each evaluation.
    void bind(QWidget* field, std::string_view flag, const QString& label,
              const std::function<void(const QString&)>& show);
    void applyWhileTyping(QLineEdit* field, std::string_view flag);

    bool m_followsTyping = false;
    Session& m_session;
    QFormLayout* m_rows;
};

} // namespace clustertune::gui
