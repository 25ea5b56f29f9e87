#pragma once

#include "gui/session.h"

#include <QFormLayout>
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

    void addHint(const QString& text);
    void addText(std::string_view flag, const QString& label, const QString& placeholder);
    void addChoice(std::string_view flag, const QString& label, const std::vector<Choice>& choices);
    void addSwitch(std::string_view flag, const QString& label);
    QPushButton* addButton(const QString& text);

private:
    /// Names the field, and calls `show` with the setting's text after each evaluation.
    void bind(QWidget* field, std::string_view flag, const std::function<void(const QString&)>& show);

    Session& m_session;
    QFormLayout* m_rows;
};

} // namespace clustertune::gui
