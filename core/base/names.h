#pragma once

#include "base/containers.h"
#include "base/text.h"
#include "base/toml_table.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace clustertune {

/// The words by which files and flags name the values of an enumeration, in the order of its values.
template <typename Enum, std::size_t Count>
struct Names {
    std::array<std::string_view, Count> words;

    std::string of(Enum value) const { return std::string(words.at(static_cast<std::size_t>(value))); }
    std::string all() const { return join({words.begin(), words.end()}, ", "); }

    constexpr std::array<Enum, Count> values() const {
        std::array<Enum, Count> result{};
        for (std::size_t position = 0; position < Count; ++position)
            result[position] = static_cast<Enum>(position);
        return result;
    }

    /// In any letter case.
    std::optional<Enum> find(std::string_view word) const {
        for (const Enum value : values())
            if (equalIgnoringCase(of(value), trimmed(word)))
                return value;
        return std::nullopt;
    }

    std::optional<Enum> readOptional(const TomlTable& table, std::string_view key) const {
        return table.has(key) ? std::optional(read(table, key)) : std::nullopt;
    }

    Enum read(const TomlTable& table, std::string_view key) const {
        if (const auto value = find(table.text(key)))
            return *value;
        throw table.error(key,
                          msg("The value of \"{key}\" must be one of {known}.").with("key", key).with("known", all()));
    }
};

} // namespace clustertune
