#include "base/text_template.h"

#include "base/error.h"
#include "base/text.h"

#include <ranges>

#include <kainjow/mustache.hpp>

namespace clustertune {
namespace {

namespace mustache = kainjow::mustache;

mustache::data toData(const TemplateValues& values) {
    mustache::data data;
    for (const auto& [name, text] : values.texts)
        data.set(name, text);
    for (const auto& [name, on] : values.switches)
        data.set(name, on);
    for (const auto& [name, items] : values.lists) {
        mustache::data list(mustache::data::type::list);
        for (const TemplateValues& item : items)
            list.push_back(toData(item));
        data.set(name, list);
    }
    return data;
}

/// A section's tag on a line of its own should leave no line behind, but the library leaves an empty one for a section
/// that it skips, which would break a continued line of shell. So line ends become tags, and those lines get none.
std::string withLineEndTags(std::string_view text) {
    std::string result;
    for (const std::string_view line : split(text.substr(0, text.size() - (text.ends_with('\n') ? 1 : 0)), '\n')) {
        const std::string_view tag = trimmed(line);
        const bool sectionAlone =
            tag.starts_with("{{") && tag.find_first_of("#^/!") == 2 && tag.find("}}") == tag.size() - 2;
        if (sectionAlone)
            result.append(tag);
        else if (line.ends_with('{')) // It would become part of the tag.
            result.append(line.substr(0, line.size() - 1)).append("{{open_brace}}{{line_end}}");
        else
            result.append(line).append("{{line_end}}");
    }
    return result;
}

/// Mustache's own lookup, but a name that it cannot find is an error.
class StrictContext : public mustache::basic_context<std::string> {
public:
    StrictContext(const mustache::data& root, std::string file) : m_scopes{&root}, m_file(std::move(file)) {}

    void push(const mustache::data* scope) override { m_scopes.push_back(scope); }
    void pop() override { m_scopes.pop_back(); }
    const mustache::data* get_partial(const std::string& name) const override { return get(name); }

    const mustache::data* get(const std::string& name) const override {
        for (const mustache::data* scope : m_scopes | std::views::reverse)
            if (const mustache::data* value = scope->get(name))
                return value;
        throw InputError(msg("The template uses \"{name}\", which has no value.").with("name", excerpt(name)),
                         {m_file});
    }

private:
    std::vector<const mustache::data*> m_scopes;
    std::string m_file;
};

} // namespace

std::string TextTemplate::fill(const TemplateValues& values) const {
    mustache::mustache engine(withLineEndTags(text));
    if (!engine.is_valid())
        throw InputError(msg("The template is broken ({reason}).").with("reason", printable(engine.error_message())),
                         {file});
    engine.set_custom_escape([](const std::string& value) { return value; });
    mustache::data data = toData(values);
    data.set("line_end", "\n");
    data.set("open_brace", "{");
    data.set("close_brace", "}");
    StrictContext context(data, file);
    return engine.render(context);
}

} // namespace clustertune
