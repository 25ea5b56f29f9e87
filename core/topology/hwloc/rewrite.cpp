#include "topology/hwloc/rewrite.h"

#include "base/containers.h"
#include "base/cpu_set.h"
#include "base/quoting.h"
#include "topology/hwloc/schema.h"

#include <fmt/format.h>

namespace clustertune::hwloc {
namespace {

/// Format 3 gives an OS device a bit for each thing that it is, and format 2 one number.
int singleOsDeviceType(int bits, std::string_view name, std::string_view subtype) {
    enum Bit : std::uint8_t {
        StorageBit = 1,
        MemoryBit = 2,
        GpuBit = 4,
        CoprocessorBit = 8,
        NetworkBit = 16,
        VerbsBit = 32,
        DmaBit = 64
    };
    const auto has = [&](Bit bit) { return (static_cast<unsigned>(bits) & bit) != 0; };
    if (has(StorageBit) || has(MemoryBit))
        return 0;
    if (has(VerbsBit))
        return 3;
    if (has(NetworkBit))
        return subtype == "BXI" ? 3 : 2;
    if (has(DmaBit))
        return 4;
    if (has(CoprocessorBit))
        return name.starts_with("nvml") || name.starts_with("rsmi") ? 1 : 5;
    return has(GpuBit) ? 1 : 0;
}

class Rewriter {
public:
    Rewriter(const XmlFile& xml, int format) : m_xml(xml), m_format(format) {}

    std::string run() && {
        m_text = m_format == 1 ? "<topology>\n" : "<topology version=\"2.0\">\n";
        writeObject(m_xml.root().child("object"), true);
        for (const pugi::xml_node element : m_xml.root().children()) {
            if (m_format == 1)
                break;
            if (isLinkMatrix(element))
                writeMatrix(element);
            else if (std::string_view(element.name()) == "cpukind")
                writeCpuKind(element);
        }
        return std::move(m_text) + "</topology>\n";
    }

private:
    void attribute(std::string_view name, std::string_view value) {
        fmt::format_to(std::back_inserter(m_text), " {}=\"{}\"", name, value);
    }

    void copyAttributes(pugi::xml_node element, std::initializer_list<const char*> names) {
        for (const char* name : names)
            if (const std::string value = XmlFile::text(element, name); !value.empty())
                attribute(name, markupText(value));
    }

    void copySet(pugi::xml_node element, const char* name) {
        if (const auto set = CpuSet::fromMaskWords(element.attribute(name).value()))
            attribute(name, set->maskWords());
    }

    void writeSets(pugi::xml_node object, bool isRoot) {
        // Format 1 insists on allowed sets everywhere, though only the root's count.
        const bool allowedSets = isRoot || m_format == 1;
        for (const std::string kind : {"cpuset", "nodeset"}) {
            const auto set = CpuSet::fromMaskWords(object.attribute(kind.c_str()).value());
            if (!set)
                continue;
            attribute(kind, set->maskWords());
            copySet(object, ("complete_" + kind).c_str());
            const auto allowed = CpuSet::fromMaskWords(object.attribute(("allowed_" + kind).c_str()).value());
            if (allowedSets)
                attribute("allowed_" + kind, allowed.value_or(*set).maskWords());
        }
    }

    void writeIoAttributes(pugi::xml_node object, const std::string& type) {
        if (type == "osdev") {
            const int written = m_xml.integer(object, "osdev_type", 0, 0xffff).value_or(0);
            attribute("osdev_type",
                      std::to_string(m_format < 3 ? written
                                                  : singleOsDeviceType(written, object.attribute("name").value(),
                                                                       object.attribute("subtype").value())));
            return;
        }
        if (type == "bridge")
            copyAttributes(object, {"bridge_type", "bridge_pci"});
        if (type == "pcidev" || XmlFile::text(object, "bridge_type") == "1-1") {
            copyAttributes(object, {"pci_busid", "pci_type"});
            attribute("pci_link_speed", fmt::format("{:f}", m_xml.real(object, "pci_link_speed").value_or(0)));
        }
    }

    void writeObject(pugi::xml_node object, bool isRoot) {
        const std::string type = typeOf(object);
        const auto family = familyOf(type, m_format);
        if (family == Family::Misc)
            return;
        // libhwloc reads each attribute in the light of the type, so that comes first.
        m_text += "<object";
        attribute("type", type);
        copyAttributes(object, {"os_index", "gp_index", "name", "subtype"});
        if (family == Family::Io)
            writeIoAttributes(object, type);
        else
            writeSets(object, isRoot);
        if (type.ends_with("cache"))
            copyAttributes(object, {"cache_size", "depth", "cache_type"});
        if (type == "numanode" || (isRoot && m_format == 1))
            copyAttributes(object, {"local_memory"});
        if (type == "group")
            copyAttributes(object, {"kind", "subkind"});
        m_text += ">\n";

        writeInfos(object);
        if (isRoot) // Format 3 keeps the host's infos beside the Machine.
            writeInfos(m_xml.root());
        for (const pugi::xml_node child : object.children("object"))
            writeObject(child, false);
        m_text += "</object>\n";
    }

    void writeInfos(pugi::xml_node element) {
        for (const pugi::xml_node info : element.children("info")) {
            if (XmlFile::text(info, "name").empty() || XmlFile::text(info, "value").empty())
                continue;
            m_text += "<info";
            copyAttributes(info, {"name", "value"});
            m_text += "/>\n";
        }
    }

    void writeCpuKind(pugi::xml_node kind) {
        m_text += "<cpukind";
        copySet(kind, "cpuset");
        copyAttributes(kind, {"forced_efficiency"});
        m_text += ">\n";
        writeInfos(kind);
        m_text += "</cpukind>\n";
    }

    void writeMatrix(pugi::xml_node matrix) {
        constexpr std::string_view bandwidthFromTheSystem = "9";
        const bool mixed = std::string_view(matrix.name()) == "distances2hetero";
        const std::string_view tag = mixed ? "distances2hetero" : "distances2";
        m_text.append("<").append(tag);
        if (!mixed) {
            copyAttributes(matrix, {"type"});
            attribute("indexing", "gp");
        }
        copyAttributes(matrix, {"nbobjs", "name"});
        attribute("kind", bandwidthFromTheSystem);
        m_text += ">\n";
        for (const char* part : {"indexes", "u64values"}) {
            const std::string content = fmt::format("{} ", fmt::join(wordsIn(matrix, part), " "));
            m_text += fmt::format("<{0} length=\"{1}\">{2}</{0}>\n", part, content.size(), content);
        }
        m_text += fmt::format("</{}>\n", tag);
    }

    const XmlFile& m_xml;
    int m_format;
    std::string m_text;
};

} // namespace

std::string rewrite(const XmlFile& xml, int format) {
    return Rewriter(xml, format).run();
}

} // namespace clustertune::hwloc
