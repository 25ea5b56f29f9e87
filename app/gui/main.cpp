#include "base/version.h"
#include "gui/language.h"
#include "gui/widgets/theme.h"
#include "gui/window/main_window.h"

#include <QApplication>
#include <QBuffer>
#include <QCommandLineParser>
#include <QFileInfo>
#include <QScreen>
#include <QTimer>

#include <iostream>

namespace {

using namespace clustertune;
using namespace clustertune::gui;

constexpr int exitBadInput = 2;
constexpr QSize preferredSize(1440, 900);
constexpr const char* firstNode = "dgx-a100";

int complain(const QString& problem) {
    std::cerr << "clustertune-gui: " << problem.toStdString() << '\n';
    return exitBadInput;
}

bool hasDisplay() {
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               std::not_fn(qEnvironmentVariableIsEmpty));
}

int saveScreenshot(QWidget& window, const QString& file) {
    QBuffer png;
    window.grab().save(&png, "PNG");
    try {
        writeFile(toPath(file), png.data().toStdString());
        return 0;
    } catch (const InputError& error) {
        return complain(toQt(error.message()));
    }
}

void exitWithScreenshot(Session& session, MainWindow& window, const QString& file) {
    const auto giveUp = [](const QString& reason) { QApplication::exit(complain(reason)); };
    const Worker& fleet = window.fleetPage().worker();
    const auto saveWhenDone = [&session, &window, &fleet, file] {
        // Layouts and the plot settle in the events that the result has queued.
        constexpr int settlingMs = 100;
        if (!session.isBusy() && !fleet.isBusy())
            QTimer::singleShot(settlingMs, &window,
                               [&window, file] { QApplication::exit(saveScreenshot(window, file)); });
    };
    QObject::connect(&session, &Session::failed, &window, giveUp);
    QObject::connect(&fleet, &Worker::calculationFailed, &window, giveUp);
    QObject::connect(&session, &Session::evaluated, &window, saveWhenDone);
    QObject::connect(&window.fleetPage(), &Page::changed, &window, saveWhenDone);
}

std::vector<std::string> pathsOf(const QStringList& arguments) {
    return mapped(arguments, [](const QString& argument) { return toPath(argument).string(); });
}

int run(bool display) {
    QCommandLineParser parser;
    const QCommandLineOption page(QStringLiteral("page"), toQt(msg("The page to show first.")), QStringLiteral("NAME"));
    const QCommandLineOption with(QStringLiteral("with"), toQt(msg("A second view of the same node.")),
                                  QStringLiteral("FILE"));
    const QCommandLineOption edit(QStringLiteral("edit"), toQt(msg("A what-if; may be repeated.")),
                                  QStringLiteral("SPEC"));
    const QCommandLineOption theme(QStringLiteral("theme"),
                                   toQt(msg("The colours: {names}.").with("names", colourSchemeNames.all())),
                                   QStringLiteral("NAME"), QStringLiteral("system"));
    const QCommandLineOption screenshot(QStringLiteral("screenshot"),
                                        toQt(msg("Save the finished page and exit. It needs no display.")),
                                        QStringLiteral("FILE.png"));
    parser.setApplicationDescription(toQt(msg("From one node topology file to a tuned job.")));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({page, with, edit, theme, screenshot});
    parser.addPositionalArgument(
        QStringLiteral("NODE"),
        toQt(msg("A topology file, a project file, a built-in name, or live. Several, or a folder, are compared.")),
        QStringLiteral("[NODE...]"));
    if (!parser.parse(QApplication::arguments()))
        return complain(parser.errorText());
    parser.process(QApplication::arguments());
    const QStringList nodes = parser.positionalArguments();
    const bool isFleet = nodes.size() > 1 || QFileInfo(nodes.value(0)).isDir();
    const auto scheme = colourSchemeNames.find(parser.value(theme).toStdString());
    if (!scheme)
        return complain(toQt(msg("The colours: {names}.").with("names", colourSchemeNames.all())));
    if (!display && !parser.isSet(screenshot))
        return complain(toQt(msg("There is no display. Use --screenshot, or the command line: clustertune --help.")));

    if (scheme != ColourScheme::System)
        applyColourScheme(*scheme);
    Session session{Catalogue(userFolder())};
    MainWindow window(session);
    if (parser.isSet(page) && !window.pageNames().contains(parser.value(page), Qt::CaseInsensitive))
        return complain(toQt(
            msg("The pages are {names}.").with("names", window.pageNames().join(QStringLiteral(", ")).toStdString())));
    if (parser.isSet(page) || isFleet)
        window.showPage(parser.isSet(page) ? parser.value(page).toLower() : window.fleetPage().objectName());
    if (parser.isSet(screenshot)) {
        exitWithScreenshot(session, window, parser.value(screenshot));
        window.resize(preferredSize);
    } else {
        window.resize(preferredSize.boundedTo(window.screen()->availableSize() * 0.95));
    }
    if (isFleet)
        window.fleetPage().compare(pathsOf(nodes));
    session.open(nodes.empty() || isFleet ? firstNode : pathsOf(nodes).front(),
                 [views = pathsOf(parser.values(with)), edits = pathsOf(parser.values(edit))](Project& project) {
                     if (!views.empty())
                         setting("with").write(project, views);
                     if (!edits.empty())
                         setting("edit").write(project, edits);
                 });
    window.show();
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    prepareTopologyLibrary();
    // Without a platform that works, Qt aborts before anything can be said.
    const bool display = hasDisplay();
    if (!display)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QApplication::setApplicationName(QStringLiteral("ClusterTune"));
    QApplication::setApplicationDisplayName(QApplication::applicationName());
    QApplication::setApplicationVersion(toQt(version()));
    installTranslations();
    try {
        return run(display);
    } catch (const InputError& error) {
        return complain(toQt(error.message()));
    }
}
