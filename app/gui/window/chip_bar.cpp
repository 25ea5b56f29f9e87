#include "gui/window/chip_bar.h"

#include "gui/language.h"
#include "gui/widgets/tool_button.h"

#include <QLayout>

namespace clustertune::gui {

ChipBar::ChipBar(Session& session) : QToolBar(tr("What-ifs")), m_session(session) {
    setObjectName(QStringLiteral("chips"));
    setMovable(false);
    toggleViewAction()->setVisible(false);
    layout()->setSpacing(6);
    setContentsMargins(6, 0, 6, 2);
    hide();
    connect(&session, &Session::evaluated, this, &ChipBar::refresh);
}

void ChipBar::addChip(const QString& text, const std::function<void(Project&)>& removal) {
    QAction* chip =
        addAction(menuText(text) + QStringLiteral("  \u00d7"), this, [this, removal] { m_session.change(removal); });
    chip->setToolTip(tr("Take this away"));
    makePlainButton(widgetForAction(chip));
}

void ChipBar::refresh() {
    qDeleteAll(actions());
    const Project& project = m_session.evaluation()->project;
    if (project.secondView)
        addChip(tr("Merged with %1").arg(toQt(excerpt(project.secondView->name))),
                [](Project& changed) { changed.secondView.reset(); });
    for (const std::string& edit : project.edits)
        addChip(tr("What if: %1").arg(toQt(excerpt(edit))), [edit](Project& changed) {
            if (const auto found = std::ranges::find(changed.edits, edit); found != changed.edits.end())
                changed.edits.erase(found);
        });
    setVisible(!actions().isEmpty());
}

} // namespace clustertune::gui
