#include "gui/page.h"

#include <QSplitter>
#include <QVBoxLayout>

namespace clustertune::gui {

Page::Page(Session& session, const QString& name, const QString& title, ProjectCommand command)
    : m_session(session), m_command(command), m_settings(new SettingsForm(session, this)) {
    setObjectName(name);
    setWindowTitle(title);
    connect(&session, &Session::evaluated, this, [this] {
        m_stale = true;
        presentIfShown();
    });
}

void Page::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    presentIfShown();
}

void Page::presentIfShown() {
    if (!m_stale || !isVisible() || !m_session.evaluation())
        return;
    m_stale = false;
    present(*m_session.evaluation());
}

void splitAbove(QWidget* host, QWidget* picture, QWidget* table) {
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(picture);
    splitter->addWidget(table);
    splitter->setSizes({7000, 3000}); // Only their ratio counts.
    auto* rows = new QVBoxLayout(host);
    rows->setContentsMargins({});
    rows->addWidget(splitter);
}

} // namespace clustertune::gui
