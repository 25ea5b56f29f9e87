#include "support/process.h"

#include <csignal>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace clustertune::tests {

Program::Program(const std::vector<std::string>& words, const Surroundings& surroundings) {
    std::vector<std::string> line{"env", "-C", surroundings.folder / "."};
    for (const auto& [name, value] : surroundings.variables)
        line.emplace_back(name).append("=").append(value);
    append(line, words);
    std::vector<char*> arguments(line.size() + 1);
    std::ranges::transform(line, arguments.begin(), [](std::string& word) { return word.data(); });

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, m_output.write("out", "").c_str(), O_WRONLY | O_APPEND, 0);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, m_output.write("err", "").c_str(), O_WRONLY | O_APPEND, 0);
    const int failure = posix_spawnp(&m_id, "env", &files, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    if (failure != 0)
        throw std::system_error(failure, std::generic_category());
}

Program::~Program() {
    if (m_id == 0)
        return;
    kill(m_id, SIGKILL);
    waitpid(m_id, nullptr, 0);
}

Finished Program::finish() {
    int status = 0;
    waitpid(std::exchange(m_id, 0), &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, contentOf(m_output / "out"), contentOf(m_output / "err")};
}

Finished runProgram(const std::vector<std::string>& words, const Surroundings& surroundings) {
    return Program(words, surroundings).finish();
}

Finished runCli(const std::vector<std::string>& arguments, Surroundings surroundings) {
    std::vector<std::string> words{BUILD_FOLDER "/bin/clustertune"};
    words.insert(words.end(), arguments.begin(), arguments.end());
    surroundings.variables.emplace("LC_ALL", "C");
    return runProgram(words, surroundings);
}

} // namespace clustertune::tests
