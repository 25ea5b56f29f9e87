#pragma once

#include "base/text.h"

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include <pugixml.hpp>

/// What the checker and the rewriter both know about hwloc's XML.
namespace clustertune::hwloc {

enum class Family : std::uint8_t { Cpu, Memory, Io, Misc };

/// Our name for each version that hwloc records, and the info of the Machine that holds it.
inline constexpr std::array<std::pair<const char*, const char*>, 2> versionInfos{
    {{"kernel", "OSRelease"}, {"BIOS", "DMIBIOSVersion"}}};

/// In lower case, and by today's name.
inline std::string typeOf(pugi::xml_node object) {
    const std::string type = lowerCase(trimmed(object.attribute("type").value()));
    const std::map<std::string_view, std::string_view> oldNames{{"socket", "package"}, {"node", "numanode"}};
    const auto renamed = oldNames.find(type);
    return renamed == oldNames.end() ? type : std::string(renamed->second);
}

/// Nothing for an unknown type. In format 1 a NUMA node holds the cores, so it is a CPU object.
inline std::optional<Family> familyOf(const std::string& type, int format) {
    if (type == "bridge" || type == "pcidev" || type == "osdev")
        return Family::Io;
    if (type == "misc")
        return Family::Misc;
    if (type == "machine" || type == "package" || type == "group" || type == "core" || type == "pu")
        return Family::Cpu;
    if (format == 1)
        return type == "system" || type == "cache" || type == "numanode" ? std::optional(Family::Cpu) : std::nullopt;
    if (type == "numanode" || type == "memcache")
        return Family::Memory;
    const bool cache = type.size() > 2 && type[0] == 'l' && type[1] >= '1' && type[1] <= '5' &&
                       (type.substr(2) == "cache" || (type.substr(2) == "icache" && type[1] <= '3'));
    return cache || type == "die" ? std::optional(Family::Cpu) : std::nullopt;
}

inline bool isLinkMatrix(pugi::xml_node element) {
    const std::string_view name = element.attribute("name").value();
    return std::string_view(element.name()).starts_with("distances2") &&
           (name == "NVLinkBandwidth" || name == "XGMIBandwidth" || name == "XeLinkBandwidth");
}

/// The words of all children with this name, which hwloc writes ten to an element.
inline std::vector<std::string_view> wordsIn(pugi::xml_node matrix, const char* name) {
    std::vector<std::string_view> all;
    for (const pugi::xml_node chunk : matrix.children(name))
        for (const pugi::xml_node text : chunk.children())
            for (const std::string_view word : words(text.value()))
                all.push_back(word);
    return all;
}

} // namespace clustertune::hwloc
