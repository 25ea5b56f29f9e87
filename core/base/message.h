#pragma once

#include <concepts>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace clustertune {

/// Gives the template to use in place of an English one.
using Translator = std::function<std::string(const std::string& english)>;

/// Text for people: an English template with {named} arguments, filled in only when it is shown.
/// Arguments are never searched for further placeholders, so users' text stays as it is.
class Message {
public:
    Message() = default;

    /// Text that no language changes: a name, a number, a list of CPUs.
    static Message verbatim(std::string text);
    /// Several messages, each translated by itself.
    static Message joined(const std::vector<Message>& parts, std::string_view separator);

    Message with(std::string_view name, Message value) &&;
    Message with(std::string_view name, std::string_view value) &&;
    Message with(std::string_view name, double value) &&;
    template <std::integral Number>
    Message with(std::string_view name, Number value) && {
        return std::move(*this).with(name, std::to_string(value));
    }

    bool empty() const { return m_text.empty(); }
    std::string english() const { return render({}); }
    std::string render(const Translator& translate) const;

private:
    friend Message msg(const char* englishTemplate);

    std::string m_text;
    bool m_translatable = false;
    std::vector<std::string> m_names;
    std::vector<Message> m_values;
};

/// Marks a template for translation. The argument must be a literal, or lupdate misses it.
Message msg(const char* englishTemplate);

} // namespace clustertune
