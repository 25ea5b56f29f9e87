#include "base/version.h"
#include "gui/language.h"
#include "gui/window/main_window.h"

#include <QApplication>
#include <QBuffer>
#include <QCommandLineParser>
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

void exitWithScreenshot(Session& session, QWidget& window, const QString& file) {
    QObject::connect(&session, &Session::failed, &window,
                     [](const QString& reason) { QApplication::exit(complain(reason)); });
    QObject::connect(&session, &Session::evaluated, &window, [&window, file] {
        // Layouts and the plot settle in the events that the result has queued.
        constexpr int settlingMs = 100;
        QTimer::singleShot(settlingMs, &window, [&window, file] { QApplication::exit(saveScreenshot(window, file)); });
    });
}

int run(bool display) {
    QCommandLineParser parser;
    const QCommandLineOption page(QStringLiteral("page"), toQt(msg("The page to show first.")), QStringLiteral("NAME"),
                                  QStringLiteral("node"));
    const QCommandLineOption screenshot(QStringLiteral("screenshot"),
                                        toQt(msg("Save the finished page and exit. It needs no display.")),
                                        QStringLiteral("FILE.png"));
    parser.setApplicationDescription(toQt(msg("From one node topology file to a tuned job.")));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({page, screenshot});
    parser.addPositionalArgument(QStringLiteral("NODE"),
                                 toQt(msg("A topology file, a project file, a built-in name, or live.")),
                                 QStringLiteral("[NODE]"));
    if (!parser.parse(QApplication::arguments()))
        return complain(parser.errorText());
    parser.process(QApplication::arguments());
    const QStringList nodes = parser.positionalArguments();
    if (nodes.size() > 1)
        return complain(toQt(msg("Give one node or project at most.")));
    if (!display && !parser.isSet(screenshot))
        return complain(toQt(msg("There is no display. Use --screenshot, or the command line: clustertune --help.")));

    Session session{Catalogue(userFolder())};
    MainWindow window(session);
    if (!window.pageNames().contains(parser.value(page), Qt::CaseInsensitive))
        return complain(toQt(
            msg("The pages are {names}.").with("names", window.pageNames().join(QStringLiteral(", ")).toStdString())));
    window.showPage(parser.value(page).toLower());
    if (parser.isSet(screenshot)) {
        exitWithScreenshot(session, window, parser.value(screenshot));
        window.resize(preferredSize);
    } else {
        window.resize(preferredSize.boundedTo(window.screen()->availableSize() * 0.95));
    }
    session.open(nodes.empty() ? firstNode : toPath(nodes.front()).string());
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
