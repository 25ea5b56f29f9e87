#include "gui/page.h"

#include <QSplitter>
#include <QVBoxLayout>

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

void splitAbove(QWidget* host, QWidget* picture, QWidget* table, double pictureShare) {
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(picture);
    splitter->addWidget(table);
    splitter->setSizes({qRound(10000 * pictureShare), qRound(10000 * (1 - pictureShare))}); // Only their ratio counts.
    auto* rows = new QVBoxLayout(host);
    rows->setContentsMargins({});
    rows->addWidget(splitter);
}

} // namespace clustertune::gui
