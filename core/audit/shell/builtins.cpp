#include "audit/shell/shell.h"

#include "base/text.h"

namespace clustertune {
namespace {

std::vector<std::string> cutAt(std::string_view text, const std::string& separators) {
    std::vector<std::string> fields;
    while (!text.empty()) {
        const size_t end = std::min(text.find_first_of(separators), text.size());
        if (end > 0 || !trimmed(text.substr(0, 1)).empty())
            fields.emplace_back(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return fields;
}

Words after(const Words& words, size_t count) {
    return {words.begin() + std::min(count, words.size()), words.end()};
}

} // namespace

Status Shell::dispatch(const Words& words) {
    const Temporarily deeper(m_world.depth, m_world.depth + 1);
    m_world.spend(1 + words.size() / 16);
    if (words.empty())
        return 0;
    if (const auto status = runBuiltIn(words))
        return *status;
    if (words.size() > 3 && words[0].text == "printf" && words[1].text == "-v") {
        Words rest = after(words, 2);
        rest.front().text = "printf";
        set(words[2].text, outputOfTool(rest, m_input, m_world).value_or(""));
        return 0;
    }
    if (const auto output = outputOfTool(words, m_input, m_world)) {
        write(*output);
        return isUnknown(*output) && words[0].text != "echo" && words[0].text != "printf" ? std::nullopt : Status(0);
    }
    Process process{words, {}, m_binding};
    for (const auto& [name, variable] : m_state.variables)
        if (variable.exported && !variable.array && variable.items.contains(0))
            process.environment[name] = {variable.items.at(0), variable.place, variable.table};
        else if (!variable.items.empty() && !variable.array && isLibraryVariable(name))
            process.binding.unexported[name] = variable.place;
    m_world.spend(process.environment.size());
    const Temporarily place(m_place, m_place);
    m_world.start(process, *this);
    return std::nullopt;
}

std::optional<Status> Shell::runBuiltIn(const Words& words) {
    const std::string& name = words.front().text;
    const Words rest = after(words, 1);
    if (isAmong(name, "exit return break continue"))
        return leave(words);
    if (isAmong(name, "source . eval"))
        return source(words);
    if (isAmong(name, "read mapfile readarray"))
        return read(words);
    if (name == "set")
        return setOptions(rest);
    if (isAmong(name, "[ test")) {
        const auto truth = holdsFor(std::span(rest).first(rest.size() - (name == "[" && !rest.empty() ? 1 : 0)));
        return truth ? Status(*truth ? 0 : 1) : std::nullopt;
    }
    if (name == "exec" && !rest.empty()) {
        const Temporarily replacing(m_replacing, true);
        const Status status = dispatch(rest);
        m_flow = Flow::Exit;
        return status;
    }
    // Tools that a script asks for are taken to be there.
    if (isAmong(name, "command builtin"))
        return !rest.empty() && rest.front().text.starts_with('-') ? Status(0) : dispatch(rest);
    return changeState(name, rest);
}

std::optional<Status> Shell::changeState(const std::string& name, const Words& rest) {
    if (name == "shift") {
        const auto count = rest.empty() ? 1 : parseInteger(rest.front().text);
        m_state.arguments = count || m_state.arguments.empty() ? after(m_state.arguments, count.value_or(0))
                                                               : Words{{std::string(unknownText), m_place}};
    } else if (name == "unset") {
        std::ranges::for_each(rest, [&](const Word& variable) { unset(variable.text); });
    } else if (isAmong(name, "cd pushd")) {
        m_state.changedFolder = true;
    } else if (name == "wait") {
        ++m_world.waits;
    } else if (name == "getopts") {
        return nextOption(rest);
    } else if (!isAmong(name, ": true false exec trap ulimit umask shopt popd hash type alias")) {
        return std::nullopt;
    }
    return Status(name == "false" ? 1 : 0);
}

void Shell::unset(const std::string& name) {
    const size_t bracket = name.find('[');
    Variable& variable = m_state.variables[name.substr(0, bracket)];
    if (bracket == std::string::npos) {
        variable = {};
        return;
    }
    const auto item =
        variable.keyed ? std::nullopt : calculateText(name.substr(bracket + 1, name.size() - bracket - 2));
    if (item >= 0)
        variable.items.erase(*item);
    else
        variable = {
            .items = {{0, std::string(unknownText)}}, .array = true, .countUnknown = true, .place = variable.place};
}

/// getopts, for options that each have a word of their own.
Status Shell::nextOption(const Words& words) {
    const Words given = words.size() > 2 ? after(words, 2) : m_state.arguments;
    const auto position = parseInteger(plainValue("OPTIND", "1"));
    const auto giveUp = [&] {
        for (const std::string& name :
             {std::string("OPTIND"), std::string("OPTARG"), words.size() > 1 ? words[1].text : "OPTARG"})
            set(name, std::string(unknownText));
        return Status();
    };
    if (words.size() < 2 || !(position > 0))
        return giveUp();
    const std::string option = *position <= std::ssize(given) ? given[*position - 1].text : "";
    if (isUnknown(option.substr(0, 2)))
        return giveUp();
    if (option.size() < 2 || option.front() != '-' || option == "--") {
        set("OPTIND", std::to_string(*position + (option == "--" ? 1 : 0)));
        return 1;
    }
    const std::string letter = option.substr(1, 1);
    const bool valued = hasText(words[0].text, letter + ":");
    const bool apart = valued && option.size() == 2;
    if (!hasText(words[0].text, letter) || (!valued && option.size() > 2) || (apart && *position == std::ssize(given)))
        return giveUp();
    set(words[1].text, letter);
    set("OPTARG", apart ? given[*position].text : option.substr(2));
    set("OPTIND", std::to_string(*position + (apart ? 2 : 1)));
    return 0;
}

Status Shell::leave(const Words& words) {
    static const std::map<std::string_view, Flow> flows{
        {"exit", Flow::Exit}, {"return", Flow::Return}, {"break", Flow::Break}, {"continue", Flow::Continue}};
    m_flow = flows.at(words.front().text);
    if (m_flow == Flow::Exit)
        m_exitPlace = m_place;
    if (words.size() == 1)
        return m_status;
    const auto number = parseInteger(words[1].text);
    if (m_flow < Flow::Return && number != 1)
        m_world.report.notUnderstood(msg("what {name} does").with("name", words[0].text + " " + excerpt(words[1].text)),
                                     m_place);
    return number ? Status(*number % 256) : std::nullopt;
}

std::string Shell::declareByText(const Words& words, bool exports) {
    std::string options;
    for (const Word& word : words) {
        const std::string name = word.text.substr(0, word.text.find('='));
        if (word.text.starts_with('-'))
            options += word.text;
        else if (name.empty() && !word.text.empty())
            m_world.report.add({"shell-slip", Severity::Error, msg("With blanks around =, this sets no variable.")},
                               m_place, m_world.report.replacing(m_place, " = ", "="));
        else if (isUnknown(name))
            m_world.report.notUnderstood(msg("which variable is set here"), m_place);
        else if (name != word.text)
            set(name, word.text.substr(name.size() + 1));
        if (isVariableName(name))
            m_state.variables[name].exported |= exports;
    }
    return options;
}

Status Shell::declare(const JsonTree& clause) {
    const std::string& variant = clause["Variant"]["Value"].text;
    std::string options;
    for (const JsonTree& argument : clause["Args"].items) {
        const std::string& name = argument["Name"]["Value"].text;
        const bool exports = variant == "export" || contains(options, 'x');
        if (name.empty()) {
            options += declareByText(fieldsOf(argument["Value"]), exports);
            continue;
        }

        if (variant != "export" && !contains(options, 'g') && !m_state.hidden.empty())
            m_state.hidden.back().emplace(
                name, m_state.variables.contains(name) ? std::optional(m_state.variables.at(name)) : std::nullopt);
        if (contains(options, 'A'))
            m_state.variables[name] = {.array = true, .keyed = true, .place = m_place};
        if (contains(options, 'i'))
            m_state.variables[name].integer = true;
        if (variant != "export" && options.find_first_of("nlu") != std::string::npos)
            m_world.report.notUnderstood(msg("what {name} does").with("name", variant + " " + excerpt(options)),
                                         m_place);
        assign(argument, exports);
    }
    return 0;
}

Status Shell::setOptions(const Words& words) {
    for (size_t next = 0; next < words.size(); ++next) {
        const std::string& word = words[next].text;
        if (word == "--" || (!word.starts_with('-') && !word.starts_with('+'))) {
            m_state.arguments = after(words, next + (word == "--" ? 1 : 0));
            break;
        }
        if (contains(word, 'a'))
            m_state.exportsAll = word.starts_with('-');
        next += word.ends_with('o') ? 1 : 0;
        if (word.ends_with('o') && next < words.size() && words[next].text == "pipefail")
            m_state.pipefail = word.starts_with('-');
    }
    return 0;
}

Status Shell::read(const Words& words) {
    const auto names =
        mapped(filtered(after(words, 1), [](const Word& word) { return isVariableName(word.text); }), &Word::text);
    const bool known = !isUnknown(m_input);
    if (names.empty())
        return std::nullopt;
    if (words.front().text != "read") {
        setList(names.back(), known ? cutAt(m_input, "\n") : std::vector{std::string(unknownText)});
        return 0;
    }
    const bool atEnd = m_input.empty();
    const std::string separators = plainValue("IFS", " \t");
    std::vector<std::string> fields =
        known ? cutAt(m_input.substr(0, m_input.find('\n')), separators) : std::vector{std::string(unknownText)};
    if (known)
        m_input = std::string(textAfter(m_input, "\n"));
    if (std::ranges::any_of(words,
                            [](const Word& word) { return word.text.starts_with('-') && word.text.ends_with('a'); })) {
        setList(names.front(), fields);
    } else {
        fields.resize(std::max(fields.size(), names.size()), known ? "" : fields.front());
        for (size_t position = 0; position < names.size(); ++position)
            set(names[position], position + 1 < names.size()
                                     ? fields[position]
                                     : join({fields.begin() + position, fields.end()}, separators.substr(0, 1)));
    }
    return known ? Status(atEnd ? 1 : 0) : std::nullopt;
}

Status Shell::source(const Words& words) {
    const std::string text = join(mapped(after(words, 1), &Word::text), " ");
    const bool evaluates = words.front().text == "eval";
    if (words.size() < 2)
        return 0;
    const Script* script = nullptr;
    if (!evaluates)
        script = m_world.scriptAt(words[1].text);
    else if (text != unknownText)
        script = &m_world.parsed(text, m_place);
    if (!script) {
        m_world.start({{{"source", m_place}, words[1]}}, *this);
        return std::nullopt;
    }
    const size_t first = m_departures.size();
    const Status status = run(*script);
    return !evaluates && rejoin(first, Flow::Return) ? std::nullopt : status;
}

} // namespace clustertune
