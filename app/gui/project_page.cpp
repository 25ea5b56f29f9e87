#include "gui/project_page.h"

namespace clustertune::gui {

ProjectPage::ProjectPage(Session& session, const QString& name, const QString& title, ProjectCommand command)
    : Page(name, title),
      m_session(session),
      m_command(command),
      m_settings(new SettingsForm(session, this)),
      m_rows(new QVBoxLayout(this)),
      m_sides(new QHBoxLayout) {
    m_rows->setContentsMargins({});
    m_rows->setSpacing(0);
    m_rows->addLayout(m_sides, 1);
    m_sides->setSpacing(6);
    connect(&session, &Session::evaluated, this, [this] {
        m_stale = true;
        presentIfShown();
        emit changed();
    });
}

std::string ProjectPage::commandLine() const {
    return m_session.evaluation() ? commandLineFor(m_session.evaluation()->project, m_command) : std::string();
}

Findings ProjectPage::findings() const {
    return m_session.evaluation() ? m_session.evaluation()->findings() : Findings();
}

void ProjectPage::showEvent(QShowEvent* event) {
    Page::showEvent(event);
    presentIfShown();
}

ProjectPage::Side ProjectPage::makeSide(Selection& selection, const QString& heading) {
    const Side side{new QWidget, new QLabel(heading), makePane(selection)};
    QFont bold = font();
    bold.setBold(true);
    side.heading->setFont(bold);
    side.heading->setMargin(4);
    side.heading->setAlignment(Qt::AlignCenter);
    auto* column = new QVBoxLayout(side.frame);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(side.heading);
    column->addWidget(side.pane, 1);
    // Both sides get the same width, whatever they hold.
    side.frame->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_sides->insertWidget(0, side.frame, 1);
    side.frame->show();
    return side;
}

void ProjectPage::presentIfShown() {
    const Evaluation* evaluation = m_session.evaluation();
    if (!m_stale || !isVisible() || !evaluation)
        return;
    m_stale = false;
    const Evaluation* before = evaluation->before.get();
    if (!m_after.pane)
        m_after = makeSide(m_session.selection(), tr("After the what-if"));
    if (before && !m_before.pane)
        m_before = makeSide(m_session.selectionBefore(), tr("Before"));

    presentShared(*evaluation);
    m_after.heading->setVisible(before != nullptr);
    if (m_before.frame)
        m_before.frame->setVisible(before != nullptr);
    m_after.pane->present(*evaluation, before);
    if (before)
        m_before.pane->present(*before, evaluation);
}

} // namespace clustertune::gui
