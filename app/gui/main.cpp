#include "base/version.h"
#include "gui/workbench.h"

#include <QApplication>
#include <QBuffer>
#include <QCommandLineParser>
#include <QTemporaryDir>
#include <QTimer>

#include <csignal>
#include <iostream>

namespace {

using namespace clustertune;
using namespace clustertune::gui;

constexpr int exitBadInput = 2;

int complain(const QString& problem) {
    std::cerr << "clustertune-gui: " << problem.toStdString() << '\n';
    return exitBadInput;
}

bool hasDisplay() {
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               std::not_fn(qEnvironmentVariableIsEmpty));
}

/// The program's arguments. Throws InputError.
class Request {
public:
    Request() {
        m_parser.setApplicationDescription(toQt(msg("From one node topology file to a tuned job.")));
        m_parser.addHelpOption();
        m_parser.addVersionOption();
        add("page", "NAME", msg("The page to show first."));
        add("tab", "NUMBER", msg("Its tab, counted from 1."));
        add("nodes", "N", msg("How many such nodes the job has."));
        add("with", "FILE", msg("A second view of the same node."));
        add("edit", "SPEC", msg("A what-if; may be repeated."));
        add("theme", "NAME", msg("The colours: {names}.").with("names", colourSchemeNames.all()));
        add("language", "NAME", msg("The language: {names}.").with("names", languageNames.all()));
        add("size", "WxH", msg("The size of the window, such as 1280x720."));
        add("screenshot", "FILE.png", msg("Save the finished page and exit. It needs no display."));
        m_parser.addPositionalArgument(
            QStringLiteral("NODE"),
            toQt(msg("A topology file, a project file, a built-in name, or live. Several, or a folder, are compared.")),
            QStringLiteral("[NODE...]"));
        if (!m_parser.parse(QApplication::arguments()))
            throw InputError(Message::verbatim(m_parser.errorText().toStdString()));
        m_parser.process(QApplication::arguments());
    }

    bool has(const char* flag) const { return m_parser.isSet(QLatin1String(flag)); }
    QString value(const char* flag) const { return m_parser.value(QLatin1String(flag)); }
    std::vector<std::string> values(const char* flag) const { return plain(m_parser.values(QLatin1String(flag))); }
    std::vector<std::string> files() const { return plain(m_parser.positionalArguments()); }
    /// It says what the flag takes.
    InputError refusal(const char* flag) const { return InputError(m_help.at(flag), {std::string("--") + flag}); }

    template <typename Enum, size_t Count>
    Enum choice(const char* flag, const Names<Enum, Count>& names, Enum usual) const {
        const auto chosen = has(flag) ? names.find(value(flag).toStdString()) : usual;
        if (!chosen)
            throw refusal(flag);
        return *chosen;
    }

    QSize size() const {
        const QStringList sides = value("size").toLower().split(u'x');
        const QSize wanted(sides.front().toInt(), sides.back().toInt());
        if (sides.size() != 2 || wanted.isEmpty() || std::max(wanted.width(), wanted.height()) > 8192)
            throw refusal("size");
        return wanted;
    }

private:
    static std::vector<std::string> plain(const QStringList& arguments) {
        return mapped(arguments, [](const QString& argument) { return toPath(argument).string(); });
    }

    void add(const char* flag, const char* valueName, const Message& help) {
        m_parser.addOption({QLatin1String(flag), toQt(help), QLatin1String(valueName)});
        m_help[flag] = help;
    }

    QCommandLineParser m_parser;
    std::map<std::string, Message> m_help;
};

int saveScreenshot(QWidget& window, const QString& file) {
    QBuffer png;
    window.grab().save(&png, "PNG");
    const Message failure = attempt([&] { writeFile(toPath(file), png.data().toStdString()); });
    return failure.empty() ? 0 : complain(toQt(failure));
}

void exitWithScreenshot(Session& session, Workbench& workbench, const QString& file) {
    MainWindow& window = workbench.window();
    const auto giveUp = [](const QString& reason) { QApplication::exit(complain(reason)); };
    QObject::connect(&session, &Session::failed, &window, giveUp);
    QObject::connect(&window.fleetPage().worker(), &Worker::calculationFailed, &window, giveUp);
    // Layouts and plots settle in the events that a result has queued, so it must be idle several times in a row.
    auto* poll = new QTimer(&window);
    QObject::connect(poll, &QTimer::timeout, &window, [&workbench, file, idle = 0]() mutable {
        idle = workbench.isIdle() ? idle + 1 : 0;
        if (idle == 4)
            QApplication::exit(saveScreenshot(workbench.window(), file));
    });
    poll->start(25);
}

void openAsAsked(const Request& request, Session& session, MainWindow& window) {
    window.opener().open(request.files(), [nodes = request.values("nodes"), views = request.values("with"),
                                           edits = request.values("edit")](Project& project) {
        if (!nodes.empty())
            setting("nodes").write(project, nodes);
        if (!views.empty())
            setting("with").write(project, views);
        setting("edit").add(project, edits);
    });
    if (request.has("page")) {
        if (!window.pageNames().contains(request.value("page").toLower()))
            throw InputError(msg("The pages are {names}.")
                                 .with("names", window.pageNames().join(QStringLiteral(", ")).toStdString()));
        window.showPage(request.value("page").toLower());
    } else if (request.files().empty() && (request.has("edit") || request.has("with"))) {
        window.showPage(QStringLiteral("node"));
    }
    if (!request.has("tab"))
        return;
    const int tab = request.value("tab").toInt() - 1;
    if (tab < 0)
        throw request.refusal("tab");
    // Some tabs come only with the first result.
    QObject::connect(
        &session, &Session::evaluated, &window, [&window, tab] { window.showTab(tab); }, Qt::SingleShotConnection);
}

int run(bool display) {
    const Request request;
    const bool screenshot = request.has("screenshot");
    if (!display && !screenshot)
        throw InputError(msg("There is no display. Use --screenshot, or the command line: clustertune --help."));

    // A screenshot neither depends on what the window remembers nor changes it.
    const QTemporaryDir forgotten;
    Workspace workspace(Catalogue(userFolder()),
                        screenshot || userFolder().empty() ? toPath(forgotten.path()) : userFolder());
    applyColourScheme(request.choice("theme", colourSchemeNames, workspace.preferences.colours()));
    applyLanguage(request.choice("language", languageNames, workspace.preferences.language()));
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/clustertune.svg")));

    Workbench workbench(workspace);
    MainWindow& window = workbench.window();
    if (screenshot || request.has("size"))
        window.resize(request.has("size") ? request.size() : MainWindow::usualSize);
    if (screenshot)
        exitWithScreenshot(workspace.session, workbench, request.value("screenshot"));
    openAsAsked(request, workspace.session, window);
    window.show();
    workbench.offerRecovery();
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    // A write past "ulimit -f" then fails like any other.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    prepareTopologyLibrary();
    // Without a platform that works, Qt aborts before anything can be said.
    const bool display = hasDisplay();
    if (!display)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QApplication::setApplicationName(QStringLiteral("ClusterTune"));
    QApplication::setApplicationDisplayName(QApplication::applicationName());
    QApplication::setApplicationVersion(toQt(version()));
    QApplication::setDesktopFileName(QStringLiteral("clustertune"));
    applyLanguage(Language::System);
    try {
        return run(display);
    } catch (const InputError& error) {
        return complain(toQt(error.message()));
    }
}
