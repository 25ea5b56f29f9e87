#pragma once

#include "audit/process.h"

namespace clustertune {

/// The options of a launcher, a tool or a scheduler's directives.
class Options {
public:
    /// `valued` lists those that take a value, without their dashes and with blanks between them. In "ntasks/n/np" the
    /// later ones are other names, and "env*" takes two words. Reading stops at the first word that is no option.
    /// With `flags`, which lists the others likewise, a long name may be cut short as getopt allows.
    static Options read(const Words& words, size_t first, std::string_view valued, std::string_view flags = {});

    /// The last one given, or null.
    const Word* find(std::string_view name) const;
    Words all(std::string_view name) const;
    /// Empty if it was not given.
    std::string value(std::string_view name) const { return find(name) ? find(name)->text : ""; }
    /// Nothing unless it is a whole number above 0.
    std::optional<int> count(std::string_view name) const { return countIn(value(name)); }
    static std::optional<int> countIn(std::string_view text);

    std::vector<std::pair<std::string, Word>> given;
    size_t end = 0; ///< The first word after them.
};

} // namespace clustertune
