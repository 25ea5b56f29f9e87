#include "gui/window/view_menu.h"

#include "gui/widgets/picture_view.h"
#include "gui/widgets/plot_view.h"

#include <QActionGroup>
#include <QMenuBar>

namespace clustertune::gui {
namespace {

template <typename View>
void applyToVisible(const QWidget* window, void (View::*effect)()) {
    for (View* view : window->findChildren<View*>())
        if (view->isVisible())
            (view->*effect)();
}

void addZooming(QMenu* menu, QWidget* window) {
    const auto add = [=](const Message& text, const QKeySequence& keys, void (PictureView::*ofPicture)(),
                         void (PlotView::*ofPlot)()) {
        menu->addAction(toQt(text), keys, window, [=] {
            applyToVisible(window, ofPicture);
            applyToVisible(window, ofPlot);
        });
    };
    add(msg("Zoom &in"), QKeySequence::ZoomIn, &PictureView::zoomIn, &PlotView::zoomIn);
    add(msg("Zoom &out"), QKeySequence::ZoomOut, &PictureView::zoomOut, &PlotView::zoomOut);
    add(msg("Show the &whole picture"), Qt::CTRL | Qt::Key_0, &PictureView::fit, &PlotView::showEverything);
}

/// The titles are in the order of the values.
template <typename Enum>
void addChoices(QMenu* menu, const QStringList& titles, Enum current, Preferences& preferences,
                void (Preferences::*set)(Enum)) {
    auto* group = new QActionGroup(menu);
    for (int position = 0; const QString& title : titles) {
        const auto value = static_cast<Enum>(position++);
        QAction* action =
            menu->addAction(title, &preferences, [&preferences, set, value] { (preferences.*set)(value); });
        action->setCheckable(true);
        action->setChecked(value == current);
        group->addAction(action);
    }
}

} // namespace

void addViewMenu(MainWindow* window, const std::vector<Page*>& pages, Preferences& preferences) {
    QMenu* menu = window->menuBar()->addMenu(toQt(msg("&View")));
    for (int number = 0; const Page* page : pages) {
        const QKeySequence keys =
            number == 0 ? Qt::ALT | Qt::Key_Home : Qt::CTRL | static_cast<Qt::Key>(Qt::Key_0 + number);
        menu->addAction(page->windowTitle(), keys, window, [window, page] { window->showPage(page->objectName()); });
        ++number;
    }
    menu->addSeparator();
    addZooming(menu, window);
    menu->addSeparator();
    const QString asDesktop = toQt(msg("As the &desktop"));
    addChoices(menu->addMenu(toQt(msg("&Colours"))), {asDesktop, toQt(msg("&Light")), toQt(msg("D&ark"))},
               preferences.colours(), preferences, &Preferences::setColours);
    // Each language is named in itself, so that it can be found from any other.
    addChoices(menu->addMenu(toQt(msg("&Language"))),
               {asDesktop, QStringLiteral("English"), QStringLiteral("Deutsch (maschinell übersetzt)"),
                QStringLiteral("简体中文（机器翻译）")},
               preferences.language(), preferences, &Preferences::setLanguage);
    menu->addSeparator();
    for (const QDockWidget* dock : window->findChildren<QDockWidget*>())
        menu->addAction(dock->toggleViewAction());
    menu->addAction(toQt(msg("&Restore the default layout")), window, &MainWindow::restoreDefaultLayout);
}

} // namespace clustertune::gui
