#include "gui/page.h"

#include <QHBoxLayout>

namespace clustertune::gui {

Page::Page(const QString& name, const QString& title) {
    setObjectName(name);
    setWindowTitle(title);
}

QTabBar* newTabs(const QStringList& titles) {
    auto* tabs = new QTabBar;
    tabs->setAccessibleName(Page::tr("Views of the page"));
    tabs->setExpanding(false);
    tabs->setDrawBase(false);
    for (const QString& title : titles)
        tabs->addTab(title);
    return tabs;
}

QLayout* tabRow(QTabBar* tabs, const std::vector<QWidget*>& beside) {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, 3, 4, 1);
    row->setSpacing(6);
    row->addWidget(tabs, 1, Qt::AlignBottom);
    for (QWidget* widget : beside)
        row->addWidget(widget);
    return row;
}

} // namespace clustertune::gui
