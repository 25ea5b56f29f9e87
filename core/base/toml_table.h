#pragma once

#include "base/error.h"
#include "base/units.h"

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace clustertune {

/// One table of a TOML file. Whatever is missing, of the wrong type or out of range throws InputError with its line.
/// Keys are matched in any letter case.
class TomlTable {
public:
    static TomlTable parse(std::string_view text, const std::string& file);

    bool has(std::string_view key) const;
    std::vector<std::string> keys() const;
    /// Refuses any other key, so that a misspelt one is not ignored.
    void allowOnly(const std::vector<std::string_view>& known) const;
    /// Refuses a file whose `format` is newer than this program reads.
    void requireFormat(int newest) const;

    std::string text(std::string_view key) const;
    std::string textOr(std::string_view key, std::string_view otherwise) const;
    int integer(std::string_view key, int lowest, int highest) const;
    std::optional<int> optionalInteger(std::string_view key, int lowest, int highest) const;
    double real(std::string_view key) const;
    /// Finite, too.
    double positiveReal(std::string_view key) const;
    std::optional<bool> optionalFlag(std::string_view key) const;
    std::optional<Bytes> optionalMemory(std::string_view key) const;
    std::optional<int> optionalPortSpeed(std::string_view key) const;

    /// A missing list is empty.
    std::vector<std::string> texts(std::string_view key) const;
    std::vector<double> reals(std::string_view key) const;
    std::array<double, 3> triple(std::string_view key) const {
        const std::vector<double> values = reals(key);
        return {values.at(0), values.at(1), values.at(2)};
    }
    std::vector<std::vector<int>> integerRows(std::string_view key, std::size_t width) const;
    std::vector<TomlTable> tables(std::string_view key) const;
    /// A missing table is empty.
    TomlTable table(std::string_view key) const;

    /// The line of this key, or that of the table if it lacks the key.
    Place placeOf(std::string_view key) const;
    InputError error(std::string_view key, Message cause) const;

private:
    struct Source;
    explicit TomlTable(std::shared_ptr<const Source> source) : m_source(std::move(source)) {}

    std::shared_ptr<const Source> m_source;
};

/// Whether the first line that is neither blank nor a comment sets a key or opens a table.
bool looksLikeToml(std::string_view text);

} // namespace clustertune
