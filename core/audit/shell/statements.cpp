#include "audit/shell/shell.h"

#include "base/text.h"

namespace clustertune {
namespace {

std::optional<bool> succeeded(Status status) {
    return status ? std::optional(*status == 0) : std::nullopt;
}

Status statusOf(std::optional<bool> success) {
    return success ? Status(*success ? 0 : 1) : std::nullopt;
}

std::optional<bool> isNonZero(std::optional<std::int64_t> value) {
    return value ? std::optional(*value != 0) : std::nullopt;
}

} // namespace

const Script* World::scriptAt(const std::string& path) {
    const auto file = files.find(baseName(path));
    scriptsRun.emplace(baseName(path));
    return file == files.end() || file->second.start.file.empty() ? nullptr
                                                                  : &parsed(file->second.text, file->second.start);
}

const Script& World::parsed(const std::string& text, const Place& start) {
    constexpr size_t stepsForAParse = 2000;
    const std::tuple key{start.file, start.line, text};
    spend(text.size() / 1000);
    if (!m_scripts.contains(key)) {
        spend(stepsForAParse);
        m_scripts.emplace(key, Script::parse(text, start));
    }
    return m_scripts.at(key);
}

void World::spend(size_t steps) {
    constexpr int mostDepth = 200;
    m_steps += steps;
    if (m_steps > m_allowed || depth > mostDepth)
        throw Exhausted();
}

Shell::Shell(World& world, const Process& process)
    : m_world(world), m_binding(process.binding), m_name(process.words.front().text) {
    m_state.arguments = process.from(1).words;
    for (const auto& [name, value] : process.environment)
        m_state.variables[name] = {
            .items = {{0, value.text}}, .exported = true, .place = value.place, .table = value.table};
    m_state.variables["BASH_SOURCE"] = {.items = {{0, m_name}}};
}

Status Shell::run(const Script& script) {
    const Temporarily inScript(m_script, &script);
    return runAll(script.tree["Stmts"]);
}

void Shell::write(std::string_view text) const {
    m_world.spend(text.size() / 16);
    if (m_output)
        m_output->append(text);
}

Status Shell::runAll(const JsonTree& statements) {
    Status status = 0;
    for (const JsonTree& statement : statements.items)
        if (m_flow == Flow::Onward)
            status = runStatement(statement);
    return status;
}

Status Shell::runStatement(const JsonTree& statement) {
    const Temporarily deeper(m_world.depth, m_world.depth + 1);
    m_world.spend(1);
    m_place = m_script->placeOf(statement);
    if (statement["Background"]) {
        const Temporarily apart(m_world.inBackground, true);
        ++m_world.backgroundJobs;
        inSubshell([&] { return runRedirected(statement); }, m_output);
        return m_status = 0;
    }
    const Status status = runRedirected(statement);
    return m_status = statement["Negated"] && status ? statusOf(*status != 0) : status;
}

std::string Shell::inputFrom(const JsonTree& redirection, std::string_view how) {
    if (how == "<<<")
        return textOf(redirection["Word"]) + "\n";
    if (how == "<") {
        const auto file = m_world.files.find(baseName(textOf(redirection["Word"])));
        return file == m_world.files.end() ? std::string(unknownText) : file->second.text;
    }
    if (m_script->textOf(redirection["Word"]).find_first_of("'\"\\") == std::string_view::npos)
        return textOf(redirection["Hdoc"], true);
    return join(mapped(redirection["Hdoc"]["Parts"].items, [](const JsonTree& part) { return part["Value"].text; }),
                "");
}

Status Shell::runRedirected(const JsonTree& statement) {
    std::optional<Temporarily<std::string>> input;
    std::optional<std::string> target;
    bool appends = false;
    Place start = m_place;
    for (const JsonTree& redirection : statement["Redirs"].items) {
        const std::string_view how =
            operatorAt(m_script->textAt(redirection["OpPos"]), "<<< << <& <> < &>> &> >> >& >");
        if (redirection["Hdoc"])
            start = m_script->placeOf(redirection["Hdoc"]);
        if (how == "<" || how.starts_with("<<")) {
            input.emplace(m_input, inputFrom(redirection, how));
        } else if (!how.starts_with('<') && (!redirection["N"] || redirection["N"]["Value"].text == "1")) {
            target = how == ">&" ? "/dev/stderr" : textOf(redirection["Word"]);
            appends = how.ends_with(">>");
        }
    }
    if (!target)
        return runCommand(statement["Cmd"]);

    std::string written;
    const Temporarily redirected(m_output, target->starts_with("/dev/") ? nullptr : &written);
    const Status status = runCommand(statement["Cmd"]);
    if (m_output) {
        World::File& file = m_world.files[std::string(baseName(*target))];
        file = {(appends ? file.text : "") + written, appends && !file.text.empty() ? file.start : start};
        m_world.spend(file.text.size() / 1000);
    }
    return status;
}

Status Shell::runCommand(const JsonTree& command) {
    const std::string& type = command["Type"].text;
    if (type == "CallExpr")
        return runCall(command);
    if (type == "DeclClause")
        return declare(command);
    if (type == "BinaryCmd")
        return runBinary(command);
    if (type == "IfClause")
        return runIf(command);
    if (type == "CaseClause")
        return runCase(command);
    if (type == "ForClause")
        return runFor(command);
    if (type == "WhileClause")
        return runLoop(
            [&] {
                const Status status = runAll(command["Cond"]);
                return status && command["Until"] ? *status != 0 : succeeded(status);
            },
            command["Do"]);
    if (type == "Block")
        return runAll(command["Stmts"]);
    if (type == "Subshell")
        return inSubshell([&] { return runAll(command["Stmts"]); }, m_output);
    if (type == "TestClause")
        return statusOf(holds(command["X"]));
    if (type == "ArithmCmd")
        return statusOf(isNonZero(calculate(command["X"])));
    if (type == "TimeClause")
        return runStatement(command["Stmt"]);
    if (type == "FuncDecl")
        m_state.functions[command["Name"]["Value"].text] = {m_script, &command["Body"]};
    else if (type == "CoprocClause")
        m_world.report.notUnderstood(Message::verbatim("coproc"), m_place);
    Status status = 0;
    for (const JsonTree& expression : command["Exprs"].items)
        status = statusOf(isNonZero(calculate(expression)));
    return status;
}

Status Shell::runBinary(const JsonTree& command) {
    const std::string_view how = operatorAt(m_script->textAt(command["OpPos"]), "&& || |");
    const Branch first = [&] { return runStatement(command["X"]); };
    const Branch second = [&] { return runStatement(command["Y"]); };
    if (how == "|") {
        std::string piped;
        const size_t launches = m_world.launchCount();
        const Place place = m_place;
        inSubshell(first, &piped);
        if (m_world.launchCount() > launches && !m_state.pipefail)
            m_world.report.add(
                {"pipe-hides-failure", Severity::Warning,
                 msg("The launcher's output goes into a pipe, so the job reports success even if it fails."),
                 msg("Set pipefail.")},
                place, m_world.report.lineBefore(place, "set -o pipefail"));
        const Temporarily input(m_input, piped);
        return inSubshell(second, m_output);
    }
    const Status status = first();
    if (m_flow != Flow::Onward)
        return status;
    const Branch skip = [&] { return how == "&&" ? status.value_or(1) : 0; };
    return how == "&&" ? choose(succeeded(status), second, skip) : choose(succeeded(status), skip, second);
}

Status Shell::runIf(const JsonTree& clause) {
    if (!clause["Cond"])
        return runAll(clause["Then"]);
    const Status status = runAll(clause["Cond"]);
    return m_flow != Flow::Onward
               ? status
               : choose(
                     succeeded(status), [&] { return runAll(clause["Then"]); }, [&] { return runIf(clause["Else"]); });
}

Status Shell::runCase(const JsonTree& clause) {
    const std::string text = textOf(clause["Word"]);
    const std::vector<JsonTree>& items = clause["Items"].items;
    const std::function<Status(size_t, bool)> from = [&](size_t first, bool fallsIn) -> Status {
        std::optional<bool> matches = fallsIn;
        for (; first < items.size(); ++first) {
            for (const JsonTree& pattern : items[first]["Patterns"].items)
                if (const auto one = matchesPattern(text, patternOf(pattern)); matches != true && one != false)
                    matches = one;
            if (matches != false)
                break;
        }
        if (first == items.size())
            return 0;
        const Temporarily deeper(m_world.depth, m_world.depth + 1);
        return choose(
            matches,
            [&] {
                const Status status = runAll(items[first]["Stmts"]);
                const std::string_view end = operatorAt(m_script->textAt(items[first]["OpPos"]), ";;& ;&");
                return end.empty() || m_flow != Flow::Onward ? status : from(first + 1, end == ";&");
            },
            [&] { return from(first + 1, false); });
    };
    return from(0, false);
}

Status Shell::runLoop(const std::function<std::optional<bool>()>& goesOn, const JsonTree& body) {
    const size_t first = m_departures.size();
    for (std::optional<bool> again = true; again == true && m_flow == Flow::Onward;) {
        m_world.spend(1);
        // One round shows which variables an unknown number of rounds would change.
        again = goesOn();
        const bool mayHaveEnded = m_departures.size() > first;
        choose(mayHaveEnded && again == true ? std::nullopt : again, [&] { return runAll(body); }, [] { return 0; });
        rejoin(first, Flow::Continue);
        if (mayHaveEnded)
            again = false;
    }
    rejoin(first, Flow::Break);
    return 0;
}

Status Shell::runFor(const JsonTree& clause) {
    const JsonTree& loop = clause["Loop"];
    if (loop["Type"].text == "CStyleLoop") {
        bool started = false;
        return runLoop(
            [&] {
                calculate(loop[std::exchange(started, true) ? "Post" : "Init"]);
                return loop["Cond"] ? isNonZero(calculate(loop["Cond"])) : true;
            },
            clause["Do"]);
    }
    const Words items = loop["InPos"] ? fieldsOfAll(loop["Items"]) : m_state.arguments;
    size_t next = 0;
    return runLoop(
        [&]() -> std::optional<bool> {
            if (next == items.size())
                return false;
            set(loop["Name"]["Value"].text, items[next].text);
            return items[next++].text == unknownText ? std::nullopt : std::optional(true);
        },
        clause["Do"]);
}

Status Shell::runCall(const JsonTree& call) {
    const std::vector<JsonTree>& given = call["Args"].items;
    const std::string_view first = given.empty() ? "" : m_script->textOf(given.front());
    const bool prints = (first == "echo" || first == "printf") && !m_output;
    const bool tests = (first == "[" || first == "test") && given.size() <= 4;
    const Place place = m_place;
    const Words words = [&] {
        const Temporarily harmless(m_harmless, prints || tests);
        return fieldsOfAll(call["Args"]);
    }();
    m_place = place;
    std::map<std::string, std::optional<Variable>> before;
    // Assignments alone succeed, unless a command in them fails; but "status=$?" must still see the last status.
    const bool readsStatus = hasText(m_script->textOf(call), "$?");
    m_status = words.empty() && !readsStatus ? 0 : m_status;
    for (const JsonTree& assignment : call["Assigns"].items) {
        const std::string& name = assignment["Name"]["Value"].text;
        if (!words.empty())
            before.emplace(name,
                           m_state.variables.contains(name) ? std::optional(m_state.variables.at(name)) : std::nullopt);
        assign(assignment, !words.empty());
    }
    if (words.empty() || m_flow != Flow::Onward)
        return readsStatus && words.empty() ? 0 : m_status;
    const Status status = m_state.functions.contains(words.front().text) ? callFunction(words) : dispatch(words);
    for (const auto& [name, variable] : before) {
        m_state.variables.erase(name);
        if (variable)
            m_state.variables[name] = *variable;
    }
    return status;
}

Status Shell::callFunction(const Words& words) {
    const auto [script, body] = m_state.functions.at(words.front().text);
    const Temporarily inScript(m_script, script);
    const Temporarily arguments(m_state.arguments, Words(words.begin() + 1, words.end()));
    const size_t first = m_departures.size();
    m_state.hidden.emplace_back();
    const Status status = runStatement(*body);
    const bool mayHaveReturned = rejoin(first, Flow::Return);
    for (const auto& [name, variable] : m_state.hidden.back()) {
        m_state.variables.erase(name);
        if (variable)
            m_state.variables[name] = *variable;
    }
    m_state.hidden.pop_back();
    m_flow = m_flow == Flow::Exit ? m_flow : Flow::Onward;
    return mayHaveReturned ? std::nullopt : status;
}

Status Shell::inSubshell(const Branch& work, std::string* output) {
    m_world.spend(sumOf(m_state.variables, [](const auto& entry) { return entry.second.items.size(); }) / 16);
    const Temporarily state(m_state, m_state);
    const Temporarily flow(m_flow, m_flow);
    const Temporarily exitPlace(m_exitPlace, m_exitPlace);
    const Temporarily redirected(m_output, output);
    return work();
}

} // namespace clustertune
