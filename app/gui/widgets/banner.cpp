#include "gui/widgets/banner.h"

#include "picture/theme.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace clustertune::gui {

Banner::Banner() : m_label(new QLabel) {
    m_label->setTextFormat(Qt::PlainText);
    m_label->setWordWrap(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long path must not widen the window.
    m_label->setMinimumWidth(1);
    auto* dismiss = new QToolButton;
    dismiss->setText(tr("Dismiss"));
    dismiss->setAutoRaise(true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 6, 6, 6);
    row->addWidget(m_label, 1);
    row->addWidget(dismiss);
    setObjectName(QStringLiteral("banner"));
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    hide();
}

void Banner::showProblem(const QString& text) {
    showMessage(text, colours::vermilion);
}

void Banner::showSuccess(const QString& text) {
    showMessage(text, colours::green);
}

void Banner::showMessage(const QString& text, QColor accent) {
    const QString edge = accent.name();
    accent.setAlpha(45); // Translucent, so that it suits any palette.
    setStyleSheet(QStringLiteral("#banner { background: %1; border-left: 4px solid %2; }")
                      .arg(accent.name(QColor::HexArgb), edge));
    m_label->setText(text);
    show();
}

} // namespace clustertune::gui
