// Times the real window as a user meets it, and prints a table in Markdown. --each also lists every case.
#include "gui/workbench.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>

#include <fmt/format.h>

using namespace clustertune;
using namespace clustertune::gui;

namespace {

double msOf(const QElapsedTimer& clock) {
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

/// Knows the longest time for which one event kept the UI thread.
class TimedApplication : public QApplication {
public:
    using QApplication::QApplication;

    double takeLongestMs() { return std::exchange(m_longestMs, 0); }

    bool notify(QObject* receiver, QEvent* event) override {
        QElapsedTimer clock;
        clock.start();
        const bool handled = QApplication::notify(receiver, event);
        m_longestMs = std::max(m_longestMs, msOf(clock));
        return handled;
    }

private:
    double m_longestMs = 0;
};

/// Runs `action` as an event, and gives the time until its result is painted.
double untilPainted(const Workbench& workbench, const std::function<void()>& action) {
    QElapsedTimer clock;
    clock.start();
    QMetaObject::invokeMethod(&workbench.window(), action, Qt::QueuedConnection);
    QCoreApplication::processEvents();
    while (!workbench.isIdle())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    // The layouts, a plot's queued replot, and the painting.
    for (int round = 0; round < 4; ++round)
        QCoreApplication::processEvents();
    return msOf(clock);
}

struct Timings {
    std::vector<double> times;
    std::string slowest;
    double longestEvent = 0;

    void add(const std::string& name, double time, double event) {
        if (times.empty() || time > std::ranges::max(times))
            slowest = name;
        times.push_back(time);
        longestEvent = std::max(longestEvent, event);
    }
    void print(const std::string& what) const {
        fmt::print("| {} | {} | {:.0f} ms | {:.0f} ms ({}) | {:.0f} ms |\n", what, times.size(), medianOf(times),
                   std::ranges::max(times), slowest, longestEvent);
    }
};

} // namespace

int main(int argc, char** argv) try {
    QElapsedTimer sinceStart;
    sinceStart.start();
    prepareTopologyLibrary();
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    TimedApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    const QTemporaryDir folder;
    Workspace workspace(Catalogue(), toPath(folder.path()));
    const Workbench workbench(workspace);
    MainWindow& window = workbench.window();
    Session& session = workspace.session;
    window.resize(MainWindow::usualSize);
    window.show();
    untilPainted(workbench, [&] { session.startAfresh(); });
    fmt::print("From main() to the finished welcome page: {:.0f} ms\n\n", msOf(sinceStart));

    QObject::connect(&session, &Session::failed,
                     [](const QString& reason) { fmt::print(stderr, "Refused: {}\n", reason.toStdString()); });
    std::map<std::string, Timings> timings;
    const auto measure = [&](const std::string& what, const std::string& name, const std::function<void()>& action) {
        application.takeLongestMs();
        const double time = untilPainted(workbench, action);
        timings[what].add(name, time, application.takeLongestMs());
        if (arguments.contains(u"--each"))
            fmt::print("{}, {}: {:.0f} ms\n", what, name, time);
    };
    for (const QString& page : window.pageNames().mid(1)) {
        measure("Show a page for the first time", page.toStdString(), [&] { window.showPage(page); });
        for (const std::string& node : session.catalogue().nodes() | std::views::keys) {
            const std::string name = fmt::format("`{}` on {}", node, page.toStdString());
            measure("Open a built-in node", name, [&] { session.open(node); });
            measure("Change the node count", name, [&] { session.change("nodes", QStringLiteral("4")); });
            measure("Add a what-if", name, [&] {
                session.addWhatIf(session.evaluation()->node->gpus.empty() ? "reserve 1" : "set gpu0 width=8");
            });
            measure("Undo it", name, [&] { session.undo(); });
            untilPainted(workbench, [&] { session.change("nodes", QStringLiteral("1")); });
        }
    }
    fmt::print("| Until it is painted | Cases | Median | Slowest | Longest event |\n|---|---|---|---|---|\n");
    for (const auto& [what, measured] : timings)
        measured.print(what);
    return 0;
} catch (const std::exception& error) {
    static_cast<void>(std::fputs(error.what(), stderr));
    return 2;
}
