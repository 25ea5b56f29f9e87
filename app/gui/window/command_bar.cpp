#include "gui/window/command_bar.h"

#include "gui/language.h"

#include <QApplication>
#include <QClipboard>
#include <QFontDatabase>
#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

#include <limits>

namespace clustertune::gui {

CommandBar::CommandBar() : m_line(new QLineEdit) {
    m_line->setObjectName(QStringLiteral("command-line"));
    m_line->setReadOnly(true);
    m_line->setMaxLength(std::numeric_limits<int>::max());
    m_line->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    auto* label = new QLabel(tr("Command line"));
    label->setBuddy(m_line);
    m_line->setAccessibleName(label->text());
    auto* copy = new QToolButton;
    copy->setText(tr("Copy"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 4, 4, 4);
    row->addWidget(label);
    row->addWidget(m_line);
    row->addWidget(copy);
    connect(copy, &QToolButton::clicked, this, [this] { QApplication::clipboard()->setText(m_line->text()); });
}

void CommandBar::present(const std::string& line) {
    m_line->setText(toQt(line));
    m_line->setCursorPosition(0);
}

} // namespace clustertune::gui
