#pragma once

#include "base/error.h"

#include <QTest>

#include <functional>
#include <memory>

namespace clustertune::tests {

/// Each program holds several test classes. Its first argument may name one.
bool registerTest(std::unique_ptr<QObject> (*make)());
int runTests(int argc, char** argv);

/// The message of the InputError that `action` throws, or "no error".
std::string refusal(const std::function<void()>& action);

inline bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

} // namespace clustertune::tests

#define REGISTER_TEST(Class)                                                                                           \
    [[maybe_unused]] static const bool registered##Class =                                                             \
        clustertune::tests::registerTest([]() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

/// Shows the whole text when it lacks the part.
#define VERIFY_HAS(text, part)                                                                                         \
    do {                                                                                                               \
        const std::string& wholeText = (text);                                                                         \
        QVERIFY2(clustertune::tests::has(wholeText, (part)), wholeText.c_str());                                       \
    } while (false)

#define COMPARE_TEXT(actual, expected) QCOMPARE(QString::fromStdString(actual), QString::fromStdString(expected))
