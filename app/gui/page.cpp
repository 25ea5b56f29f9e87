#include "gui/page.h"

#include <QSplitter>
#include <QVBoxLayout>

namespace clustertune::gui {

Page::Page(const QString& name, const QString& title) {
    setObjectName(name);
    setWindowTitle(title);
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
