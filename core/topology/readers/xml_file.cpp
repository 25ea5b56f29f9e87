#include "topology/readers/xml_file.h"

#include "base/limits.h"
#include "base/text.h"

#include <algorithm>
#include <set>

namespace clustertune {
namespace {

/// The "3: " that `srun -l` puts before each line of task 3, if this line has one.
std::string_view taskLabel(std::string_view line) {
    const size_t digits = line.find_first_not_of(' ');
    const size_t colon = line.find_first_not_of("0123456789", digits);
    const bool labelled = colon != std::string_view::npos && colon > digits && line[colon] == ':';
    return labelled ? line.substr(0, colon + 1) : std::string_view();
}

std::string withoutTaskLabels(std::string_view bytes, const std::string& file) {
    // The line of the first tag decides, since a comment's lines may start with "2024:" too.
    const std::string_view task = taskLabel(bytes.substr(bytes.rfind('\n', bytes.find('<')) + 1));
    if (task.empty())
        return std::string(bytes);
    std::string result;
    for (int number = 1; !bytes.empty(); ++number) {
        const std::string_view line = bytes.substr(0, std::min(bytes.find('\n'), bytes.size() - 1) + 1);
        const std::string_view label = taskLabel(line);
        if (!label.empty() && label != task)
            throw InputError(msg("The file mixes the output of several tasks; run lstopo with one task."),
                             {file, number});
        result.append(line.substr(label.size()));
        bytes.remove_prefix(line.size());
    }
    return result;
}

/// Counted before parsing, because a file of empty elements takes twenty times its size in memory.
std::ptrdiff_t countStartTags(std::string_view bytes) {
    std::ptrdiff_t count = 0;
    for (size_t open = bytes.find('<'); open != std::string_view::npos; open = bytes.find('<', open + 1)) {
        const size_t next = bytes.find_first_not_of('\0', open + 1);
        count += next != std::string_view::npos && bytes[next] != '/' ? 1 : 0;
    }
    return count;
}

} // namespace

XmlFile::XmlFile(std::string_view bytes, std::string file) : m_file(std::move(file)) {
    if (countStartTags(bytes) > limits::xmlElements)
        throw InputError(
            msg("The file has more elements than the limit of {limit}.").with("limit", limits::xmlElements), {m_file});
    m_bytes = withoutTaskLabels(bytes, m_file);
    const pugi::xml_parse_result parsed = m_document.load_buffer(m_bytes.data(), m_bytes.size());
    if (parsed.encoding == pugi::encoding_utf16_le || parsed.encoding == pugi::encoding_utf16_be)
        m_bytesPerUnit = 2;
    if (!parsed) {
        const bool atEnd = m_bytes.find('>', (parsed.offset + 1) * m_bytesPerUnit) == std::string::npos;
        throw InputError(atEnd ? msg("The file ends before its XML does; it was probably cut off.")
                               : msg("The XML is damaged ({reason}).").with("reason", lowerCase(parsed.description())),
                         {m_file, lineAt(parsed.offset)});
    }
    checkShape();
}

bool XmlFile::mentionsElement(std::string_view bytes, std::initializer_list<std::string_view> names) {
    // The root comes early. Dropping zero bytes makes the ASCII of a tag visible in UTF-16 too.
    constexpr size_t searched = 1U << 20U;
    std::string start(bytes.substr(0, searched));
    std::erase(start, '\0');
    return std::ranges::any_of(
        names, [&](std::string_view name) { return start.find(std::string("<").append(name)) != std::string::npos; });
}

void XmlFile::checkShape() const {
    for (pugi::xml_node other = root().next_sibling(); other; other = other.next_sibling())
        if (other.type() == pugi::node_element)
            throw error(other, msg("A second topology starts here, but a file may hold only one."));

    // Without recursion, since the depth is not yet known to be safe.
    int depth = 1;
    for (pugi::xml_node node = root(); depth > 0;) {
        if (depth > limits::nestingDepth)
            throw error(
                node,
                msg("The XML is nested deeper than the limit of {limit} levels.").with("limit", limits::nestingDepth));
        std::set<std::string_view> attributes;
        for (const pugi::xml_attribute attribute : node.attributes())
            if (!attributes.insert(attribute.name()).second)
                throw error(node, msg("The attribute {name} is given twice.").with("name", excerpt(attribute.name())));
        if (node.first_child()) {
            node = node.first_child();
            ++depth;
            continue;
        }
        while (depth > 1 && !node.next_sibling()) {
            node = node.parent();
            --depth;
        }
        if (depth == 1)
            return;
        node = node.next_sibling();
    }
}

int XmlFile::lineAt(std::ptrdiff_t offset) const {
    const std::string_view before =
        std::string_view(m_bytes).substr(0, std::max<std::ptrdiff_t>(offset, 0) * m_bytesPerUnit);
    return 1 + static_cast<int>(std::ranges::count(before, '\n'));
}

InputError XmlFile::error(pugi::xml_node where, Message cause) const {
    return InputError(std::move(cause), {m_file, where ? lineAt(where.offset_debug()) : 0});
}

InputError XmlFile::badValue(pugi::xml_node element, const char* attribute, Message expected) const {
    Message cause = element.attribute(attribute)
                        ? msg("The {attribute} of this <{element}> is \"{value}\", but must be {expected}.")
                        : msg("This <{element}> has no {attribute}, which must be {expected}.");
    return error(element, std::move(cause)
                              .with("attribute", attribute)
                              .with("element", excerpt(element.name()))
                              .with("value", excerpt(element.attribute(attribute).value()))
                              .with("expected", std::move(expected)));
}

std::optional<std::int64_t> XmlFile::wideInteger(pugi::xml_node element, const char* attribute, std::int64_t lowest,
                                                 std::int64_t highest) const {
    const std::string_view written = trimmed(element.attribute(attribute).value());
    const auto value = parseInteger(written);
    if (!written.empty() && (!value || *value < lowest || *value > highest))
        throw badValue(
            element, attribute,
            msg("a whole number from {lowest} to {highest}").with("lowest", lowest).with("highest", highest));
    return value;
}

std::optional<int> XmlFile::integer(pugi::xml_node element, const char* attribute, int lowest, int highest) const {
    const auto value = wideInteger(element, attribute, lowest, highest);
    return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

std::optional<std::uint64_t> XmlFile::hex(pugi::xml_node element, const char* attribute) const {
    const std::string_view written = trimmed(element.attribute(attribute).value());
    const auto value = parseHex(written);
    if (!written.empty() && !value)
        throw badValue(element, attribute, msg("a hexadecimal number"));
    return value;
}

std::optional<double> XmlFile::real(pugi::xml_node element, const char* attribute) const {
    const std::string written = text(element, attribute);
    const auto value = parseLocalReal(written);
    constexpr double highest = 1e6;
    if (!written.empty() && (!value || *value < 0 || *value > highest))
        throw badValue(element, attribute, msg("a number from 0 to {highest}").with("highest", highest));
    return value;
}

std::string XmlFile::text(pugi::xml_node element, const char* attribute) {
    return printable(trimmed(element.attribute(attribute).value()));
}

} // namespace clustertune
