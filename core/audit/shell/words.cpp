#include "audit/shell/shell.h"

#include "base/text.h"

#include <fmt/format.h>
#include <fnmatch.h>

namespace clustertune {
namespace {

constexpr size_t longestText = 100'000;
constexpr std::int64_t largestInBraces = 20'000;

/// Between double quotes a backslash protects only a few characters.
template <typename Add>
void readLiteral(std::string_view text, bool quoted, const Add& add) {
    for (size_t slash = text.find('\\'); slash != std::string_view::npos && slash + 1 < text.size();
         slash = text.find('\\')) {
        const bool protects = !quoted || contains(std::string_view("$`\"\\\n"), text[slash + 1]);
        add(text.substr(0, slash), quoted);
        add(text[slash + 1] == '\n' ? "" : text.substr(slash + (protects ? 1 : 0), protects ? 1 : 2), true);
        text.remove_prefix(slash + 2);
    }
    add(text, quoted);
}

/// For $'...'. The rarer escapes are not followed.
std::string withoutEscapes(std::string_view text) {
    const std::string plain = replacedAll(replacedAll(replacedAll(text, "\\n", "\n"), "\\t", "\t"), "\\'", "'");
    return contains(plain, '\\') ? std::string(unknownText) : plain;
}

bool fits(const std::string& pattern, const std::string& text) {
    return fnmatch(pattern.c_str(), text.c_str(), 0) == 0;
}

bool isPlain(const std::string& pattern) {
    return pattern.find_first_of("*?[\\") == std::string::npos;
}

/// ${x#p}, ${x##p}, ${x%p} and ${x%%p}.
std::string stripped(const std::string& text, std::string_view how, const std::string& pattern) {
    constexpr size_t longest = 4096;
    if (isUnknown(text) && how == "##" && pattern == "*/" && contains(text, '/'))
        return std::string(baseName(text));
    if (isUnknown(text) || isUnknown(pattern) || text.size() > longest)
        return std::string(unknownText);
    for (size_t step = 0; step <= text.size(); ++step) {
        const size_t length = how.size() == 2 ? text.size() - step : step;
        if (how.front() == '#' ? fits(pattern, text.substr(0, length))
                               : fits(pattern, text.substr(text.size() - length)))
            return text.substr(how.front() == '#' ? length : 0, text.size() - length);
    }
    return text;
}

size_t longestMatch(const std::string& text, size_t at, const std::string& pattern) {
    if (isPlain(pattern))
        return text.compare(at, pattern.size(), pattern) == 0 ? pattern.size() : 0;
    size_t length = text.size() - at;
    while (length > 0 && !fits(pattern, text.substr(at, length)))
        --length;
    return length;
}

std::string substituted(const std::string& text, const std::string& pattern, const std::string& with, bool all) {
    constexpr size_t longest = 300;
    if (pattern == "#" || pattern == "%")
        return pattern == "#" ? with + text : text + with;
    if (isUnknown(text) || isUnknown(pattern) || (text.size() > longest && !isPlain(pattern)) ||
        text.size() * with.size() > 10 * longestText)
        return std::string(unknownText);
    if (pattern.starts_with('#') || pattern.starts_with('%')) {
        const std::string rest = stripped(text, pattern[0] == '#' ? "##" : "%%", pattern.substr(1));
        return rest == text ? text : substituted(rest, pattern.substr(0, 1), with, false);
    }
    std::string result;
    for (size_t at = 0; at < text.size();) {
        const size_t length = longestMatch(text, at, pattern);
        result += length > 0 ? with : text.substr(at, 1);
        at += std::max<size_t>(length, 1);
        if (length > 0 && !all)
            return result + text.substr(at);
    }
    return result;
}

/// What the braces of "a{0..3}" or "a{x,y}" stand for; nothing for any other braces.
std::vector<std::string> choicesIn(std::string_view inside) {
    if (contains(inside, ','))
        return mapped(split(inside, ','), [](std::string_view one) { return std::string(one); });
    const auto parts = split(inside, '.');
    if (!hasText(inside, ".."))
        return {};
    const std::int64_t first = parseInteger(parts.front()).value_or(-1);
    const std::int64_t last = parts.size() == 3 || parts.size() == 5 ? parseInteger(parts[2]).value_or(-1) : -1;
    const std::int64_t step = parts.size() == 5 ? parseInteger(parts[4]).value_or(0) : 1;
    if (std::min({first, last, step - 1}) < 0 || std::max({first, last, step}) >= largestInBraces)
        return {std::string(unknownText)};
    const auto hasZeros = [](std::string_view number) { return number.size() > 1 && number.front() == '0'; };
    const size_t width = hasZeros(parts[0]) || hasZeros(parts[2]) ? std::max(parts[0].size(), parts[2].size()) : 1;
    std::vector<std::string> numbers;
    for (std::int64_t passed = 0; passed <= std::abs(last - first); passed += step)
        numbers.push_back(
            fmt::format("{:0{}}", first + (last < first ? -passed : passed), std::min<size_t>(width, 64)));
    return numbers;
}

void addExpanded(Words& words, const Word& word, World& world) {
    const Temporarily deeper(world.depth, world.depth + 1);
    world.spend(1 + word.text.size() / 64);
    const size_t close = word.text.find('}');
    const size_t open = close == std::string::npos ? close : word.text.rfind('{', close);
    const auto choices = open == std::string::npos
                             ? std::vector<std::string>()
                             : choicesIn(std::string_view(word.text).substr(open + 1, close - open - 1));
    if (choices.empty())
        words.push_back(word);
    for (const std::string& choice : choices)
        addExpanded(words, {word.text.substr(0, open) + choice + word.text.substr(close + 1), word.place, word.table},
                    world);
}

/// Cuts the results of unquoted expansions at the separators, and joins what touches.
class FieldList {
public:
    explicit FieldList(std::string separators) : m_separators(std::move(separators)) {}

    void end() { m_open = false; }
    void add(std::string_view text, bool evenIfEmpty) {
        if (!m_open && (evenIfEmpty || !text.empty())) {
            fields.emplace_back();
            m_open = true;
        }
        if (m_open)
            fields.back() += text;
    }
    void addSplit(std::string_view text) {
        for (size_t cut = text.find_first_of(m_separators); cut != std::string_view::npos;
             cut = text.find_first_of(m_separators)) {
            add(text.substr(0, cut), !trimmed(text.substr(cut, 1)).empty());
            end();
            text.remove_prefix(cut + 1);
        }
        add(text, false);
    }

    std::vector<std::string> fields;

private:
    std::string m_separators;
    bool m_open = false;
};

} // namespace

std::optional<bool> matchesPattern(const std::string& text, const std::string& pattern) {
    if (pattern == "*")
        return true;
    return isUnknown(text) || isUnknown(pattern) ? std::nullopt : std::optional(fits(pattern, text));
}

void Shell::expand(const JsonTree& parts, bool quoted, Pieces& pieces) {
    const Temporarily deeper(m_world.depth, m_world.depth + 1);
    for (const JsonTree& part : parts.items) {
        const std::string& type = part["Type"].text;
        const std::string& value = part["Value"].text;
        if (type == "Lit") {
            readLiteral(value, quoted,
                        [&](std::string_view text, bool safe) { pieces.push_back({std::string(text), safe}); });
        } else if (type == "SglQuoted") {
            pieces.push_back({part["Dollar"] ? withoutEscapes(value) : value, true});
        } else if (type == "DblQuoted") {
            if (part["Parts"].items.empty())
                pieces.push_back({"", true});
            expand(part["Parts"], true, pieces);
        } else if (type == "ParamExp") {
            expandParameter(part, quoted, pieces);
        } else if (type == "CmdSubst") {
            const std::string output = captured(part["Stmts"]);
            pieces.push_back({output.substr(0, output.find_last_not_of('\n') + 1), quoted, !quoted});
        } else if (type == "ArithmExp") {
            const auto number = calculate(part["X"]);
            pieces.push_back({number ? std::to_string(*number) : std::string(unknownText), true});
        } else if (type == "ProcSubst") {
            m_world.files["63"] = {captured(part["Stmts"])};
            pieces.push_back({"/dev/fd/63", true});
        } else {
            pieces.push_back({std::string(unknownText)});
        }
        m_world.spend(1 + (pieces.empty() ? 0 : pieces.back().text.size() / 64));
    }
}

std::string Shell::captured(const JsonTree& statements) {
    const Temporarily place(m_place, m_place);
    std::string output;
    m_status = inSubshell([&] { return runAll(statements); }, &output);
    return output;
}

Shell::Lookup Shell::lookUpVariable(const std::string& name, const JsonTree& part, bool tolerant) {
    const std::string_view index = m_script->textOf(part["Index"]);
    const bool whole = part["Index"] && (index == "@" || index == "*");
    const auto known = m_state.variables.find(name);
    const bool isSet = known != m_state.variables.end() && !known->second.items.empty();
    if (!m_harmless && (isSet || !tolerant)) {
        const Word value{"", isSet ? known->second.place : Place()};
        m_world.noteUse(name, isSet ? &value : nullptr, m_place);
    }
    if (known == m_state.variables.end())
        return {tolerant || m_world.knows(name) ? std::vector<std::string>() : std::vector{std::string(unknownText)},
                whole};

    const Variable& variable = known->second;
    m_world.spend(variable.items.size() / 16);
    if (whole && part["Excl"])
        return {mapped(variable.items | std::views::keys,
                       [&](std::int64_t item) {
                           return variable.keyed && item < std::ssize(variable.keys) ? variable.keys[item]
                                                                                     : std::to_string(item);
                       }),
                true};
    if (whole)
        return {toVector(variable.items | std::views::values), true, index == "*"};
    return lookUpItem(name, part["Index"], tolerant);
}

Shell::Lookup Shell::lookUpItem(const std::string& name, const JsonTree& index, bool tolerant) {
    Variable variable = m_state.variables.at(name);
    const auto item = index ? indexIn(variable, index) : 0;
    if (variable.table || (variable.array && index))
        m_table = variable.table.value_or(variable.place);
    if (!item || variable.countUnknown)
        return {{std::string(unknownText)}};
    if (variable.items.contains(*item))
        return {{variable.items.at(*item)}};
    if (variable.array && m_world.report.rank && !tolerant && !m_harmless)
        m_world.report.add({"table-too-short", Severity::Error,
                            msg("The table {name} has {count} entries, and none for these ranks.")
                                .with("name", name)
                                .with("count", variable.items.size()),
                            msg("Give it an entry for each local rank, and stop the wrapper for a rank beyond it.")},
                           variable.place);
    return {};
}

Shell::Lookup Shell::lookUp(const JsonTree& part, bool tolerant) {
    const std::string& name = part["Param"]["Value"].text;
    const std::vector<std::string> arguments = mapped(m_state.arguments, &Word::text);
    Lookup found;
    if (name == "@" || name == "*")
        return {arguments, true, name == "*"};
    if (const auto position = parseInteger(name); position == 0)
        found.values = {m_name};
    else if (position)
        found.values =
            *position <= std::ssize(arguments) ? std::vector{arguments[*position - 1]} : std::vector<std::string>();
    else if (name == "#" || name == "?")
        found.values = {name == "?" && !m_status ? std::string(unknownText)
                                                 : std::to_string(name == "#" ? std::ssize(arguments) : *m_status)};
    else if (!isVariableName(name) || part["Names"])
        found.values = {std::string(unknownText)};
    else
        found = lookUpVariable(name, part, tolerant);
    if (!part["Excl"] || found.list || found.values.empty() || isUnknown(found.values.front()))
        return found;
    return isVariableName(found.values.front()) ? lookUpVariable(found.values.front(), {}, tolerant)
                                                : Lookup{{std::string(unknownText)}};
}

std::vector<std::string> Shell::sliced(const JsonTree& part, Lookup found) {
    const auto offset = calculate(part["Slice"]["Offset"]);
    const auto length = part["Slice"]["Length"] ? calculate(part["Slice"]["Length"]) : longestText;
    if (!found.list)
        found.values.resize(1);
    else if (!part["Index"])
        found.values.insert(found.values.begin(), m_name);
    if (!offset || !length || (!found.list && isUnknown(found.values.front())))
        return {std::string(unknownText)};
    const std::int64_t size = found.list ? std::ssize(found.values) : std::ssize(found.values.front());
    const std::int64_t first = std::clamp<std::int64_t>(*offset < 0 ? size + *offset : *offset, 0, size);
    const std::int64_t last =
        std::clamp<std::int64_t>(*length < 0 ? size + *length : first + std::min(*length, size), first, size);
    if (found.list)
        return {found.values.begin() + first, found.values.begin() + last};
    return {found.values.front().substr(first, last - first)};
}

void Shell::applyOperator(const JsonTree& part, std::string_view how, Lookup& found) {
    const JsonTree& word = part["Exp"]["Word"];
    const std::string whole = join(found.values, "");
    const bool lacking = found.values.empty() || (how.starts_with(':') && whole.empty());
    if (how.ends_with('+')) {
        found = {{whole == unknownText ? whole : textOf(lacking ? JsonTree() : word)}};
    } else if (how.ends_with('?') && lacking) {
        // The script itself says that the variable must come from outside.
        const std::string& name = part["Param"]["Value"].text;
        m_world.noteUse(name, nullptr, m_place);
        found = {{std::string(unknownText)}};
    } else if ((how.ends_with('-') || how.ends_with('=')) && lacking) {
        found = {{textOf(word)}};
        if (how.ends_with('='))
            set(part["Param"]["Value"].text, found.values.front());
    }
    for (std::string& value : found.values) {
        if (how.starts_with('#') || how.starts_with('%')) {
            m_world.spend(value.size() / 8);
            value = stripped(value, how, patternOf(word));
        } else if (how == "^^" || how == ",,") {
            value = how == "^^" ? upperCase(value) : lowerCase(value);
        } else if (how.empty()) {
            value = unknownText;
        }
    }
}

void Shell::expandParameter(const JsonTree& part, bool quoted, Pieces& pieces) {
    std::string_view rest = m_script->textAt(part["Param"]["End"]);
    if (part["Index"])
        rest = textAfter(m_script->textAt(part["Index"]["End"]), "]");
    const std::string_view how = part["Exp"] ? operatorAt(rest, ":- := :+ :? ## %% ^^ ,, - = + ? # %") : "";
    Lookup found = lookUp(part, how.find_first_of("-=+?") != std::string_view::npos);
    if (part["Length"]) {
        const bool unknown = found.list ? contains(found.values, unknownText) : isUnknown(join(found.values, ""));
        found = {{unknown ? std::string(unknownText)
                          : std::to_string(found.list ? found.values.size() : join(found.values, "").size())}};
    } else if (part["Slice"]) {
        found.values = sliced(part, found);
    } else if (part["Exp"]) {
        applyOperator(part, how, found);
    } else if (part["Repl"]) {
        for (std::string& value : found.values) {
            m_world.spend(value.size());
            value = substituted(value, patternOf(part["Repl"]["Orig"]), textOf(part["Repl"]["With"]),
                                static_cast<bool>(part["Repl"]["All"]));
        }
    }
    if (!found.list || (found.joined && quoted))
        found.values = {join(found.values, plainValue("IFS", " ").substr(0, 1))};
    const bool passesOn = part["Param"]["Value"].text == "@" && found.values.size() == m_state.arguments.size();
    for (size_t position = 0; std::string& value : found.values) {
        pieces.push_back({std::move(value), quoted, !quoted, position > 0,
                          passesOn ? std::optional(m_state.arguments[position]) : std::nullopt});
        ++position;
    }
}

Words Shell::fieldsOf(const JsonTree& word) {
    const Temporarily table(m_table, std::nullopt);
    const Place place = m_place = m_script->placeOf(word);
    Pieces pieces;
    expand(word["Parts"], false, pieces);
    if (std::ranges::all_of(pieces, [](const Piece& piece) { return piece.whole && piece.quoted; }))
        return mapped(pieces,
                      [](const Piece& piece) { return Word{piece.text, piece.whole->place, piece.whole->table}; });

    if (const std::string_view text = m_script->textOf(word);
        m_wrapper && !m_harmless && isAmong(text, "$@ $* ${@} ${*}")) {
        Finding split{"arguments-split", Severity::Note,
                      msg("Without quotes, an argument that holds a blank reaches the program as several.")};
        if (std::ranges::any_of(pieces, [](const Piece& piece) { return contains(piece.text, ' '); }))
            split.severity = Severity::Warning;
        m_world.report.add(std::move(split), place, m_world.report.replacing(place, text, R"("$@")"));
    }
    FieldList list(plainValue("IFS", " \t\n"));
    bool braces = false;
    for (const Piece& piece : pieces) {
        if (piece.startsField)
            list.end();
        if (piece.splits)
            list.addSplit(piece.text);
        else
            list.add(piece.text, piece.quoted);
        braces |= !piece.quoted && !piece.splits && contains(piece.text, '{');
    }
    Words fields;
    for (const std::string& text : list.fields) {
        const std::vector<std::string> files = m_world.matching(text);
        for (const std::string& file : files)
            fields.push_back({file, place});
        if (files.empty() && braces)
            addExpanded(fields, {text, place, m_table}, m_world);
        else if (files.empty())
            fields.push_back({text, place, m_table});
    }
    m_world.spend(fields.size());
    return fields;
}

Words Shell::fieldsOfAll(const JsonTree& list) {
    Words all;
    for (const JsonTree& word : list.items)
        append(all, fieldsOf(word));
    return all;
}

std::string Shell::textOf(const JsonTree& word, bool quoted) {
    Pieces pieces;
    expand(word["Parts"], quoted, pieces);
    std::string text;
    for (const Piece& piece : pieces)
        text += (piece.startsField ? " " : "") + piece.text;
    return text.size() > longestText ? std::string(unknownText) : text;
}

std::string Shell::patternOf(const JsonTree& word) {
    Pieces pieces;
    expand(word["Parts"], false, pieces);
    std::string pattern;
    for (const Piece& piece : pieces)
        for (const char c : piece.text)
            pattern.append(piece.quoted && contains(std::string_view("*?[]\\.^$+(){}|"), c) ? 1 : 0, '\\').append(1, c);
    return pattern;
}

std::optional<std::int64_t> Shell::indexIn(Variable& variable, const JsonTree& index) {
    if (!variable.keyed) {
        const Temporarily table(m_table, m_table);
        const auto item = calculate(index);
        constexpr std::int64_t largest = 1'000'000'000;
        if (!(item > -largest && item < largest))
            return std::nullopt;
        return *item < 0 && !variable.items.empty() ? variable.items.rbegin()->first + 1 + *item : *item;
    }
    const std::string key = index["Parts"] ? textOf(index) : std::string(m_script->textOf(index));
    if (isUnknown(key))
        return std::nullopt;
    appendIfNew(variable.keys, key);
    return std::ranges::find(variable.keys, key) - variable.keys.begin();
}

void Shell::assignArray(const std::string& name, const JsonTree& assignment) {
    const Place place = m_place;
    Variable array = m_state.variables.contains(name) ? m_state.variables.at(name) : Variable();
    if (!assignment["Append"])
        array = {.keyed = array.keyed, .place = place};
    std::int64_t next = array.items.empty() ? 0 : array.items.rbegin()->first + 1;
    for (const JsonTree& element : assignment["Array"]["Elems"].items) {
        if (element["Index"]) {
            const auto item = indexIn(array, element["Index"]);
            array.countUnknown |= !item;
            next = item.value_or(next);
        }
        for (const std::string& text : element["Index"] ? std::vector{textOf(element["Value"])}
                                                        : mapped(fieldsOf(element["Value"]), &Word::text)) {
            array.countUnknown |= text == unknownText && !m_script->textOf(element).starts_with('"');
            array.items[next++] = text;
        }
    }
    array.array = true;
    m_state.variables[name] = std::move(array);
    m_place = place;
}

void Shell::assign(const JsonTree& assignment, bool exported) {
    const std::string& name = assignment["Name"]["Value"].text;
    m_place = m_script->placeOf(assignment);
    if (assignment["Array"]) {
        assignArray(name, assignment);
    } else if (!assignment["Naked"]) {
        const Temporarily table(m_table, std::nullopt);
        std::string value = textOf(assignment["Value"]);
        Variable variable = m_state.variables.contains(name) ? m_state.variables.at(name) : Variable();
        const auto item = assignment["Index"] ? indexIn(variable, assignment["Index"]) : 0;
        if (variable.integer) {
            auto number = calculateText(value);
            if (assignment["Append"] && item)
                number = applyArithmetic("+", calculateText(variable.items[*item]), number);
            value = number ? std::to_string(*number) : std::string(unknownText);
        } else if (assignment["Append"] && item) {
            value = variable.items[*item] + value;
        }
        variable.array |= static_cast<bool>(assignment["Index"]);
        variable.countUnknown |= !item;
        m_state.variables[name] = std::move(variable);
        set(name, value.size() > longestText ? std::string(unknownText) : value, item.value_or(0));
        m_state.variables[name].table = m_table;
    }
    if (exported)
        m_state.variables[name].exported = true;
}

void Shell::set(const std::string& name, std::string value, std::int64_t item) {
    Variable& variable = m_state.variables[name];
    variable.items[item] = std::move(value);
    variable.exported |= m_state.exportsAll;
    variable.place = m_place;
    variable.table.reset();
}

void Shell::setList(const std::string& name, const std::vector<std::string>& values) {
    m_state.variables[name] = {.array = true, .countUnknown = contains(values, unknownText), .place = m_place};
    for (std::int64_t item = 0; const std::string& value : values)
        set(name, value, item++);
}

std::string Shell::plainValue(const std::string& name, const std::string& otherwise) const {
    const auto known = m_state.variables.find(name);
    return known != m_state.variables.end() && known->second.items.contains(0) ? known->second.items.at(0) : otherwise;
}

} // namespace clustertune
