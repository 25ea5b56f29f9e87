#pragma once

#include "base/quoting.h"

#include <string>
#include <vector>

#include <fmt/format.h>

namespace clustertune {

/// XML in the narrow form that NCCL's parser and hwloc's own both take: an element a line, indented with blanks, with
/// one blank between attributes.
class XmlText {
public:
    /// One with an empty value is left out.
    using Attributes = std::vector<std::pair<std::string_view, std::string>>;

    void open(std::string_view name, const Attributes& attributes = {}) {
        start(name, attributes, ">");
        m_open.emplace_back(name);
    }

    void leaf(std::string_view name, const Attributes& attributes) { start(name, attributes, "/>"); }

    void leaf(std::string_view name, const Attributes& attributes, const std::string& content) {
        start(name, attributes, fmt::format(">{}</{}>", markupText(content), name));
    }

    void close() {
        m_text += fmt::format("{:{}}</{}>\n", "", 2 * (m_open.size() - 1), m_open.back());
        m_open.pop_back();
    }

    int elements() const { return m_elements; }
    const std::string& text() const { return m_text; }

private:
    void start(std::string_view name, const Attributes& attributes, std::string_view ending) {
        m_text += fmt::format("{:{}}<{}", "", 2 * m_open.size(), name);
        for (const auto& [key, value] : attributes)
            if (!value.empty())
                m_text += fmt::format(" {}=\"{}\"", key, markupText(value));
        m_text.append(ending) += '\n';
        ++m_elements;
    }

    std::string m_text;
    std::vector<std::string> m_open;
    int m_elements = 0;
};

/// Empty for no value.
template <typename Number>
std::string numberText(const std::optional<Number>& value) {
    return value ? fmt::format("{}", *value) : "";
}

} // namespace clustertune
