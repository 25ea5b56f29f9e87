#pragma once

#include <map>
#include <string>
#include <vector>

namespace clustertune {

/// What a Mustache template may name. Values go in as they are, so the caller quotes them for the kind of file.
struct TemplateValues {
    std::map<std::string, std::string> texts;
    std::map<std::string, bool> switches;
    std::map<std::string, std::vector<TemplateValues>> lists;
};

struct TextTemplate {
    std::string file;
    std::string text;

    /// Throws InputError for bad syntax, and for a name without a value, which Mustache itself would leave blank.
    std::string fill(const TemplateValues& values) const;
};

} // namespace clustertune
