#include "gui/window/help_menu.h"

#include "base/version.h"
#include "gui/language.h"
#include "gui/widgets/glossary.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QMenuBar>
#include <QMessageBox>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace clustertune::gui {
namespace {

void showSheet(QWidget* window, const Message& title, const std::vector<Property>& rows) {
    auto* sheet = new QDialog(window);
    sheet->setAttribute(Qt::WA_DeleteOnClose);
    sheet->setWindowTitle(toQt(title));
    auto* text = new QTextBrowser;
    text->setAccessibleName(toQt(title));
    text->setHtml(propertiesHtml(title, rows));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, sheet, &QDialog::reject);
    auto* column = new QVBoxLayout(sheet);
    column->addWidget(text);
    column->addWidget(buttons);
    sheet->resize(720, 560);
    sheet->show();
}

std::vector<Property> keysOf(const QMenuBar* bar) {
    std::vector<Property> keys;
    for (const QAction* menu : bar->actions())
        for (const QAction* action : menu->menu()->actions())
            if (!action->shortcut().isEmpty())
                keys.push_back({Message::verbatim(action->shortcut().toString(QKeySequence::NativeText).toStdString()),
                                Message::verbatim(withoutMnemonic(action->text()).toStdString())});
    append(keys, std::vector<Property>{{msg("Tab"), msg("Go to the next field, table or button")},
                                       {msg("Menu key"), msg("Export a table, or try a what-if on a part")},
                                       {msg("Esc"), msg("Cancel long work")}});
    return keys;
}

} // namespace

void addHelpMenu(QMainWindow* window) {
    QMenu* menu = window->menuBar()->addMenu(toQt(msg("&Help")));
    menu->addAction(toQt(msg("&Glossary")), QKeySequence::HelpContents, window,
                    [window] { showSheet(window, msg("Glossary"), glossary()); });
    menu->addAction(toQt(msg("&Keys")), window,
                    [window] { showSheet(window, msg("Keys"), keysOf(window->menuBar())); });
    menu->addAction(toQt(msg("&About ClusterTune")), window, [window] {
        QMessageBox::about(
            window, toQt(msg("About ClusterTune")),
            toQt(
                msg("ClusterTune {version} turns one node topology file into a tuned job.\n\nIt is free software under the GNU General Public License, version 3 or later. The German and Chinese texts are machine translations.")
                    .with("version", version())));
    });
}

} // namespace clustertune::gui
