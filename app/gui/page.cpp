#include "gui/page.h"

#include <QSplitter>
#include <QVBoxLayout>

namespace clustertune::gui {

Page::Page(const QString& name, const QString& title) {
    setObjectName(name);
    setWindowTitle(title);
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
