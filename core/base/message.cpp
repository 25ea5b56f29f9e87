#include "base/message.h"

#include "base/units.h"

#include <algorithm>

#include <fmt/format.h>

namespace clustertune {

Message msg(const char* englishTemplate) {
    Message message = Message::verbatim(englishTemplate);
    message.m_translatable = true;
    return message;
}

Message Message::verbatim(std::string text) {
    Message message;
    message.m_text = std::move(text);
    return message;
}

Message Message::joined(const std::vector<Message>& parts, std::string_view separator) {
    Message whole;
    for (const Message& part : parts) {
        if (part.empty())
            continue;
        const std::string name = std::to_string(whole.m_values.size());
        whole.m_text += fmt::format("{}{{{}}}", whole.empty() ? "" : separator, name);
        whole.m_names.push_back(name);
        whole.m_values.push_back(part);
    }
    return whole;
}

Message Message::with(std::string_view name, Message value) && {
    m_names.emplace_back(name);
    m_values.push_back(std::move(value));
    return std::move(*this);
}

Message Message::with(std::string_view name, std::string_view value) && {
    return std::move(*this).with(name, verbatim(std::string(value)));
}

Message Message::with(std::string_view name, double value) && {
    return std::move(*this).with(name, formatNumber(value));
}

std::string Message::render(const Translator& translate) const {
    const std::string pattern = m_translatable && translate ? translate(m_text) : m_text;
    std::string result;
    std::string_view rest = pattern;
    while (true) {
        const size_t open = rest.find('{');
        const size_t close = rest.find('}', open);
        if (close == std::string_view::npos)
            return result.append(rest);
        const auto name = std::ranges::find(m_names, rest.substr(open + 1, close - open - 1));
        if (name == m_names.end())
            result.append(rest.substr(0, close + 1));
        else
            result.append(rest.substr(0, open)).append(m_values[name - m_names.begin()].render(translate));
        rest.remove_prefix(close + 1);
    }
}

} // namespace clustertune
