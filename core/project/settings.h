#pragma once

#include "project/project.h"

#include <span>

namespace clustertune {

/// One input of a project as text. The flags, the window's fields and the project file all go through this list, so
/// they accept the same spellings and a new setting reaches all three.
struct Setting {
    enum class Section : std::uint8_t { Node, Job, Collectives, Affinity, Hpl, Learning, Fleet };
    enum class Kind : std::uint8_t {
        Text,
        Number,
        Switch, ///< Its text is "true", or empty when it is off.
        List,
        File,  ///< A project file holds it relative to its own folder.
        Files, ///< Likewise.
    };
    using Values = std::vector<std::string>;

    std::string_view flag; ///< Without its dashes. With underscores it is the key in a project file.
    Section section;
    Kind kind;
    std::string_view valueName;
    std::string_view help;
    /// Empty for the default.
    std::function<Values(const Project& project)> read;
    /// No values bring back the default. Throws InputError.
    std::function<void(Project& project, const Values& values)> write;

    /// As a flag does: a list grows, and any other value is replaced.
    void add(Project& project, const Values& values) const {
        Values all = isList() ? read(project) : Values();
        append(all, values);
        write(project, all);
    }
    bool isList() const { return kind == Kind::List || kind == Kind::Files; }
};

inline constexpr Names<Setting::Section, 7> sectionNames{
    {"node", "job", "collectives", "affinity", "hpl", "learning", "fleet"}};

std::span<const Setting> allSettings();
const Setting& setting(std::string_view flag);

/// A setting as one line, in which the values of a list are shell words.
std::string settingText(const Project& project, std::string_view flag);
void applySettingText(Project& project, std::string_view flag, std::string_view text);

} // namespace clustertune
