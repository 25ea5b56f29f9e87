#include "support/test.h"

#include <QTemporaryDir>

namespace clustertune::tests {
namespace {

std::vector<std::unique_ptr<QObject> (*)()>& registry() {
    static std::vector<std::unique_ptr<QObject> (*)()> makers;
    return makers;
}

} // namespace

bool registerTest(std::unique_ptr<QObject> (*make)()) {
    registry().push_back(make);
    return true;
}

int runTests(int argc, char** argv) {
    // The developer's own nodes and templates stay out of the programs that the tests start.
    const QTemporaryDir config;
    qputenv("XDG_CONFIG_HOME", config.path().toLocal8Bit());

    QStringList arguments(argv, argv + argc);
    const QString only = arguments.size() > 1 && arguments[1].endsWith("Test") ? arguments.takeAt(1) : QString();
    // After an earlier class, Qt's handler for crashes calls itself without end.
    arguments.insert(1, "-nocrashhandler");
    int failures = 0;
    int classes = 0;
    for (const auto make : registry()) {
        const auto test = make();
        if (only.isEmpty() || only == test->metaObject()->className()) {
            failures += QTest::qExec(test.get(), arguments);
            ++classes;
        }
    }
    return failures == 0 && classes > 0 ? 0 : 1;
}

std::string refusal(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "no error";
}

} // namespace clustertune::tests
