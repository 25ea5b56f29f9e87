#pragma once

#include "base/error.h"

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include <pugixml.hpp>

namespace clustertune {

/// A user's XML file, parsed within the limits. It may carry shell prompts around it and the labels of `srun -l`.
/// Every complaint about it names the line.
class XmlFile {
public:
    XmlFile(std::string_view bytes, std::string file);

    /// Whether a start tag with one of these names occurs. It tells damaged XML from text that never was XML.
    static bool mentionsElement(std::string_view bytes, std::initializer_list<std::string_view> names);

    pugi::xml_node root() const { return m_document.document_element(); }
    InputError error(pugi::xml_node where, Message cause) const;
    InputError badValue(pugi::xml_node element, const char* attribute, Message expected) const;

    /// Each gives nothing for an attribute that is missing or empty, and throws for one that is malformed.
    std::optional<std::int64_t> wideInteger(pugi::xml_node element, const char* attribute, std::int64_t lowest,
                                            std::int64_t highest) const;
    std::optional<int> integer(pugi::xml_node element, const char* attribute, int lowest, int highest) const;
    std::optional<std::uint64_t> hex(pugi::xml_node element, const char* attribute) const;
    std::optional<double> real(pugi::xml_node element, const char* attribute) const;

    /// The attribute as one printable line without blanks around it.
    static std::string text(pugi::xml_node element, const char* attribute);

private:
    int lineAt(std::ptrdiff_t offset) const;
    void checkShape() const;

    std::string m_file;
    std::string m_bytes;
    std::ptrdiff_t m_bytesPerUnit = 1;
    pugi::xml_document m_document;
};

} // namespace clustertune
