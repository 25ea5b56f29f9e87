#include "support/process.h"

#include <QProcess>

namespace clustertune::tests {

Finished runProgram(const std::vector<std::string>& words, const Surroundings& surroundings) {
    QStringList arguments;
    for (const std::string& word : words)
        arguments.append(QString::fromStdString(word));
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const auto& [name, value] : surroundings.variables)
        environment.insert(QString::fromStdString(name), QString::fromStdString(value));

    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(QString::fromStdString(surroundings.folder));
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(arguments.front(), arguments.mid(1));
    const bool finished = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {finished ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

Finished runCli(const std::vector<std::string>& arguments, Surroundings surroundings) {
    std::vector<std::string> words{BUILD_FOLDER "/bin/clustertune"};
    words.insert(words.end(), arguments.begin(), arguments.end());
    surroundings.variables.emplace("LC_ALL", "C");
    return runProgram(words, surroundings);
}

} // namespace clustertune::tests
