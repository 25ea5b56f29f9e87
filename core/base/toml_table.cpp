#include "base/toml_table.h"

#include "base/containers.h"
#include "base/limits.h"
#include "base/text.h"

#include <cmath>
#include <limits>

#include <toml++/toml.h>

namespace clustertune {

struct TomlTable::Source {
    std::shared_ptr<const toml::table> document;
    const toml::table* table = nullptr; ///< Null for a table that the file lacks.
    Place place;

    const toml::node* find(std::string_view key) const {
        if (!table)
            return nullptr;
        if (const toml::node* exact = table->get(key))
            return exact;
        for (const auto& [name, value] : *table)
            if (equalIgnoringCase(name.str(), key))
                return &value;
        return nullptr;
    }

    Place placeOf(const toml::node* node) const {
        return node ? Place{place.file, static_cast<int>(node->source().begin.line)} : place;
    }

    const toml::node& require(std::string_view key) const {
        const toml::node* node = find(key);
        if (!node)
            throw InputError(msg("The key \"{key}\" is missing.").with("key", key), place);
        return *node;
    }

    InputError mustBe(std::string_view key, const toml::node& node, Message expected) const {
        return InputError(msg("The value of \"{key}\" must be {expected}.")
                              .with("key", excerpt(key))
                              .with("expected", std::move(expected)),
                          placeOf(&node));
    }

    std::string textOf(std::string_view key, const toml::node& node) const {
        if (const auto* value = node.as_string())
            return value->get();
        if (const auto* value = node.as_integer())
            return std::to_string(value->get());
        throw mustBe(key, node, msg("text in quotes"));
    }

    double realOf(std::string_view key, const toml::node& node) const {
        const auto value = node.value<double>();
        if (!value || !std::isfinite(*value) || *value < 0)
            throw mustBe(key, node, msg("a number that is not negative"));
        return *value;
    }

    int integerOf(std::string_view key, const toml::node& node, int lowest, int highest) const {
        // As a real number, since toml++ would cast 1e300 to an integer before it looks at the range.
        const double value = node.is_string()
                                 ? static_cast<double>(parseInteger(node.as_string()->get()).value_or(INT64_MIN))
                                 : node.value<double>().value_or(NAN);
        if (value != std::floor(value) || value < lowest || value > highest)
            throw mustBe(
                key, node,
                msg("a whole number from {lowest} to {highest}").with("lowest", lowest).with("highest", highest));
        return static_cast<int>(value);
    }

    TomlTable tableOf(std::string_view key, const toml::node* node) const {
        if (node && !node->is_table())
            throw mustBe(key, *node, msg("a table"));
        return TomlTable(std::make_shared<Source>(Source{document, node ? node->as_table() : nullptr, placeOf(node)}));
    }

    std::vector<const toml::node*> items(std::string_view key, const toml::node* node) const {
        if (!node)
            return {};
        if (!node->is_array())
            throw mustBe(key, *node, msg("a list in square brackets"));
        return mapped(*node->as_array(), [](const toml::node& item) { return &item; });
    }
};

namespace {

/// toml++ recurses once for each part of a dotted key, and has no limit of its own for those.
void refuseDeepKeys(std::string_view text, const std::string& file) {
    int line = 1;
    int dots = 0;
    char quote = 0;
    bool escaped = false;
    for (const char c : text) {
        if (c == '\n') {
            ++line;
            dots = 0;
            quote = 0;
        } else if (quote != 0) {
            if (c == quote && !escaped && quote != '#')
                quote = 0;
        } else if (c == '"' || c == '\'' || c == '#') {
            quote = c;
        } else if (c == ',') {
            dots = 0;
        } else if (c == '.' && ++dots > limits::nestingDepth) {
            throw InputError(
                msg("A key is nested deeper than the limit of {limit} levels.").with("limit", limits::nestingDepth),
                {file, line});
        }
        escaped = quote == '"' && c == '\\' && !escaped;
    }
}

} // namespace

TomlTable TomlTable::parse(std::string_view text, const std::string& file) {
    refuseDeepKeys(text, file);
    try {
        auto document = std::make_shared<const toml::table>(toml::parse(text));
        return TomlTable(std::make_shared<Source>(Source{document, document.get(), {file}}));
    } catch (const toml::parse_error& failure) {
        throw InputError(msg("This is not valid TOML ({reason}).").with("reason", printable(failure.description())),
                         {file, static_cast<int>(failure.source().begin.line)});
    }
}

bool TomlTable::has(std::string_view key) const {
    return m_source->find(key) != nullptr;
}

std::vector<std::string> TomlTable::keys() const {
    std::vector<std::string> names;
    if (m_source->table)
        for (const auto& entry : *m_source->table)
            names.emplace_back(entry.first.str());
    return names;
}

void TomlTable::allowOnly(const std::vector<std::string_view>& known) const {
    std::vector<std::string> seen;
    for (const std::string& key : keys()) {
        const std::string name = lowerCase(key);
        if (!contains(known, name))
            throw error(key, msg("The key \"{key}\" is not known here; the keys are {known}.")
                                 .with("key", excerpt(key))
                                 .with("known", join({known.begin(), known.end()}, ", ")));
        if (contains(seen, name))
            throw error(key, msg("The key \"{key}\" is given twice.").with("key", name));
        seen.push_back(name);
    }
}

void TomlTable::requireFormat(int newest) const {
    const int format = integer("format", 1, std::numeric_limits<int>::max());
    if (format > newest)
        throw error(
            "format",
            msg("The file has format {format} and needs a newer ClusterTune; this one reads up to format {newest}.")
                .with("format", format)
                .with("newest", newest));
}

std::string TomlTable::text(std::string_view key) const {
    return m_source->textOf(key, m_source->require(key));
}

std::string TomlTable::textOr(std::string_view key, std::string_view otherwise) const {
    return has(key) ? text(key) : std::string(otherwise);
}

int TomlTable::integer(std::string_view key, int lowest, int highest) const {
    return m_source->integerOf(key, m_source->require(key), lowest, highest);
}

std::optional<int> TomlTable::optionalInteger(std::string_view key, int lowest, int highest) const {
    return has(key) ? std::optional(integer(key, lowest, highest)) : std::nullopt;
}

double TomlTable::real(std::string_view key) const {
    return m_source->realOf(key, m_source->require(key));
}

double TomlTable::positiveReal(std::string_view key) const {
    const double value = real(key);
    if (!std::isfinite(value) || value <= 0)
        throw error(key, msg("The value of \"{key}\" must be a number above 0.").with("key", key));
    return value;
}

std::optional<bool> TomlTable::optionalFlag(std::string_view key) const {
    const toml::node* node = m_source->find(key);
    if (node && !node->is_boolean())
        throw m_source->mustBe(key, *node, msg("true or false"));
    return node ? node->value<bool>() : std::nullopt;
}

std::optional<Bytes> TomlTable::optionalMemory(std::string_view key) const {
    if (!has(key))
        return std::nullopt;
    const auto bytes = parseMemory(text(key));
    if (!bytes)
        throw m_source->mustBe(key, m_source->require(key), msg("a size with its unit, such as \"40G\""));
    return bytes;
}

std::optional<int> TomlTable::optionalPortSpeed(std::string_view key) const {
    if (!has(key))
        return std::nullopt;
    const auto megabits = parsePortSpeed(text(key));
    if (!megabits)
        throw m_source->mustBe(key, m_source->require(key), msg("a speed in Gbit/s, such as \"200G\""));
    return megabits;
}

std::vector<std::string> TomlTable::texts(std::string_view key) const {
    return mapped(m_source->items(key, m_source->find(key)),
                  [&](const toml::node* item) { return m_source->textOf(key, *item); });
}

std::vector<double> TomlTable::reals(std::string_view key) const {
    return mapped(m_source->items(key, m_source->find(key)),
                  [&](const toml::node* item) { return m_source->realOf(key, *item); });
}

std::vector<std::vector<int>> TomlTable::integerRows(std::string_view key, std::size_t width) const {
    return mapped(m_source->items(key, m_source->find(key)), [&](const toml::node* row) {
        const auto cells = m_source->items(key, row);
        if (cells.size() != width)
            throw m_source->mustBe(key, *row, msg("a list of rows with {width} numbers each").with("width", width));
        return mapped(
            cells, [&](const toml::node* cell) { return m_source->integerOf(key, *cell, 0, limits::highestOsIndex); });
    });
}

std::vector<TomlTable> TomlTable::tables(std::string_view key) const {
    return mapped(m_source->items(key, m_source->find(key)),
                  [&](const toml::node* item) { return m_source->tableOf(key, item); });
}

TomlTable TomlTable::table(std::string_view key) const {
    return m_source->tableOf(key, m_source->find(key));
}

Place TomlTable::placeOf(std::string_view key) const {
    return m_source->placeOf(m_source->find(key));
}

InputError TomlTable::error(std::string_view key, Message cause) const {
    return InputError(std::move(cause), placeOf(key));
}

bool looksLikeToml(std::string_view text) {
    text = trimmed(withoutByteOrderMark(text));
    // After a fence of Markdown, the parser then names the line to remove.
    while (text.starts_with('#') || text.starts_with("```"))
        text = trimmed(text.substr(std::min(text.find('\n'), text.size())));

    const std::string line = lowerCase(trimmed(text.substr(0, std::min(text.find_first_of("\n#"), size_t{200}))));
    const size_t nameStart = line.find_first_not_of('[');
    const size_t nameEnd = line.find_first_not_of("abcdefghijklmnopqrstuvwxyz_. \t", nameStart);
    if (nameEnd == std::string::npos || nameEnd == nameStart)
        return false;
    return nameStart == 0 ? line[nameEnd] == '=' : line.find_first_not_of(']', nameEnd) == std::string::npos;
}

} // namespace clustertune
