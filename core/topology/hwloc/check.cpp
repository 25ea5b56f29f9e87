#include "topology/hwloc/check.h"

#include "base/containers.h"
#include "base/cpu_set.h"
#include "base/limits.h"
#include "topology/hwloc/schema.h"

#include <limits>
#include <set>

namespace clustertune::hwloc {
namespace {

constexpr std::int64_t anySize = std::int64_t{1} << 53;

/// Whether the text starts like the pattern, in which each 'h' stands for a hexadecimal digit.
bool startsLike(std::string_view text, std::string_view pattern) {
    return text.size() >= pattern.size() &&
           std::ranges::equal(text.substr(0, pattern.size()), pattern, [](char c, char wanted) {
               return wanted == 'h' ? parseHex({&c, 1}).has_value() : c == wanted;
           });
}

/// A PCI domain has four digits, or more behind Intel's VMD.
bool startsLikeAfterDomain(std::string_view text, std::string_view pattern) {
    const size_t colon = text.find(':');
    return colon <= 8 && parseHex(text.substr(0, colon)) && startsLike(text.substr(colon), pattern);
}

class Checker {
public:
    explicit Checker(const XmlFile& xml) : m_xml(xml), m_format(readFormat()) {}

    int run() && {
        const pugi::xml_node root = m_xml.root().child("object");
        const std::string type = typeOf(root);
        if (type != "machine" && (m_format > 1 || (type != "system" && type != "numanode")))
            throw m_xml.error(root ? root : m_xml.root(),
                              msg("The first object of an hwloc topology must be a Machine."));
        if (const pugi::xml_node second = root.next_sibling("object"))
            throw m_xml.error(second, msg("This object is outside the Machine."));
        const CpuSet cpus = checkObject(root, Family::Cpu);
        checkRoot(root, cpus);
        for (const pugi::xml_node element : m_xml.root().children()) {
            if (isLinkMatrix(element))
                checkMatrix(element);
            else if (std::string_view(element.name()) == "cpukind")
                checkCpuKind(element, cpus);
        }
        return m_format;
    }

private:
    int readFormat() const {
        const std::string version = XmlFile::text(m_xml.root(), "version");
        const auto major = version.empty() ? 1 : parseInteger(version.substr(0, version.find('.'))).value_or(0);
        if (major < 1 || major > 3)
            throw m_xml.badValue(m_xml.root(), "version", msg("2.0 or 3.0"));
        return static_cast<int>(major);
    }

    InputError complaint(pugi::xml_node object, Message text) const {
        std::string name = XmlFile::text(object, "type");
        for (const char* number : {"os_index", "pci_busid"})
            if (object.attribute(number))
                name.append(" ").append(XmlFile::text(object, number));
        return m_xml.error(object, std::move(text).with("object", excerpt(name)));
    }

    InputError missing(pugi::xml_node object, const char* attribute) const {
        return complaint(object, msg("{object} has no {attribute}.").with("attribute", attribute));
    }

    CpuSet readSet(pugi::xml_node object, const char* attribute) const {
        if (!object.attribute(attribute))
            throw missing(object, attribute);
        auto set = CpuSet::fromMaskWords(object.attribute(attribute).value());
        if (!set)
            throw m_xml.badValue(object, attribute, msg("hexadecimal words of 32 bits between commas"));
        return std::move(*set);
    }

    /// Gives the set itself, after comparing it with its `complete_` twin.
    CpuSet readSetPair(pugi::xml_node object, const char* name, const char* completeName) const {
        CpuSet set = readSet(object, name);
        if (!readSet(object, completeName).includes(set))
            throw complaint(object, msg("The {set} of {object} is not within its {complete}.")
                                        .with("set", name)
                                        .with("complete", completeName));
        return set;
    }

    /// Format 1 leaves nodesets out, or makes them infinite, on machines without NUMA.
    bool hasNodesets(pugi::xml_node object) const {
        const std::string_view nodeset = object.attribute("nodeset").value();
        return m_format > 1 || typeOf(object) == "numanode" || (!nodeset.empty() && !nodeset.starts_with("0xf...f"));
    }

    /// Gives the PUs in and below the object.
    CpuSet checkObject(pugi::xml_node object, Family parent) {
        const std::string type = typeOf(object);
        const auto family = familyOf(type, m_format);
        if (!family)
            throw m_xml.badValue(object, "type", msg("one of hwloc's object types"));
        const bool nestedInItself =
            type != "group" && type != "cache" && family == Family::Cpu && contains(m_above, type);
        const bool belowPu = family == Family::Cpu && contains(m_above, "pu");
        if ((parent != Family::Cpu && family != parent && family != Family::Misc) || nestedInItself || belowPu ||
            (!m_above.empty() && (type == "system" || (type == "machine" && m_format > 1))))
            throw complaint(object, msg("{object} cannot be inside the object that holds it."));
        checkNumbers(object);

        m_above.push_back(type);
        CpuSet pus;
        for (const pugi::xml_node child : object.children("object"))
            pus |= checkObject(child, *family);
        m_above.pop_back();

        if (family == Family::Io)
            checkIo(object, type);
        else if (family != Family::Misc)
            checkSets(object, type, *family, pus);
        return pus;
    }

    void checkNumbers(pugi::xml_node object) {
        for (const char* attribute :
             {"os_index", "depth", "cache_linesize", "cache_associativity", "cache_type", "kind", "subkind"})
            m_xml.wideInteger(object, attribute, -1, std::numeric_limits<std::uint32_t>::max());
        for (const char* attribute : {"local_memory", "cache_size"})
            m_xml.wideInteger(object, attribute, 0, anySize);
        if (const auto id = m_xml.wideInteger(object, "gp_index", 0, anySize))
            m_typeByGpIndex.emplace(*id, typeOf(object));
    }

    void checkSets(pugi::xml_node object, const std::string& type, Family family, CpuSet& pus) {
        const CpuSet cpuset = readSetPair(object, "cpuset", "complete_cpuset");
        const CpuSet nodeset = hasNodesets(object) ? readSetPair(object, "nodeset", "complete_nodeset") : CpuSet();
        if (type == "pu") {
            checkLeaf(object, cpuset, m_pus, limits::hardwareThreads);
            pus = cpuset;
        } else if (type == "numanode") {
            checkLeaf(object, nodeset, m_numaNodes, limits::numaNodes);
        }
        if (family == Family::Cpu && cpuset != pus)
            throw complaint(object,
                            msg("The cpuset of {object} holds CPUs {listed}, but the PUs inside it are {found}.")
                                .with("listed", excerpt(cpuset.list()))
                                .with("found", excerpt(pus.list())));
        if (type == "core" && pus.empty() && m_format > 1)
            throw complaint(object, msg("{object} has no PU."));
        if (type.ends_with("cache") && type != "memcache")
            checkCache(object, type);
    }

    void checkLeaf(pugi::xml_node object, const CpuSet& set, CpuSet& seen, int limit) const {
        const auto number = m_xml.integer(object, "os_index", 0, limits::highestOsIndex);
        if (!number)
            throw missing(object, "os_index");
        if (seen.has(*number))
            throw complaint(object, msg("{object} is listed twice."));
        if (set != CpuSet{*number})
            throw complaint(object, msg("The set of {object} does not match its os_index."));
        seen.add(*number);
        if (seen.count() > limit)
            throw complaint(
                object, msg("With {object} the node is over the limit of {limit} such objects.").with("limit", limit));
    }

    void checkCache(pugi::xml_node object, const std::string& type) const {
        const auto level = m_xml.integer(object, "depth", 1, 5);
        const bool instructions = m_xml.integer(object, "cache_type", 0, 2) == 2;
        if (!level)
            throw missing(object, "depth");
        const std::string expected = "l" + std::to_string(*level) + (instructions ? "icache" : "cache");
        if (!familyOf(expected, 2) || (m_format > 1 && type != expected))
            throw complaint(object, msg("The depth and cache_type of {object} do not match its type."));
    }

    void checkIo(pugi::xml_node object, const std::string& type) const {
        if (object.attribute("cpuset") || object.attribute("nodeset"))
            throw complaint(object, msg("{object} is an I/O object, which cannot have a cpuset or a nodeset."));
        if (type == "osdev") {
            if (!m_xml.integer(object, "osdev_type", 0, m_format == 3 ? 0xffff : 5))
                throw missing(object, "osdev_type");
            return;
        }
        if (contains(m_above, "osdev") || contains(m_above, "pcidev"))
            throw complaint(object, msg("{object} cannot be inside the object that holds it."));
        const std::string bridgeType = XmlFile::text(object, "bridge_type");
        if (type == "bridge") {
            if (bridgeType != "0-1" && bridgeType != "1-1")
                throw m_xml.badValue(object, "bridge_type", msg("0-1 or 1-1"));
            if (!startsLikeAfterDomain(XmlFile::text(object, "bridge_pci"), ":[hh-hh]"))
                throw m_xml.badValue(object, "bridge_pci", msg("a range of buses such as 0000:[10-12]"));
        }
        if (type == "pcidev" || bridgeType == "1-1")
            checkPci(object);
    }

    void checkPci(pugi::xml_node object) const {
        for (const char* attribute : {"pci_busid", "pci_type"})
            if (!object.attribute(attribute))
                throw missing(object, attribute);
        if (!startsLikeAfterDomain(XmlFile::text(object, "pci_busid"), ":hh:hh.h"))
            throw m_xml.badValue(object, "pci_busid", msg("an address such as 0000:11:00.0"));
        if (!startsLike(XmlFile::text(object, "pci_type"), "hhhh [hhhh:hhhh] [hhhh:hhhh] hh"))
            throw m_xml.badValue(object, "pci_type", msg("a class and ids such as 0302 [10de:20b0] [10de:134f] a1"));
        m_xml.real(object, "pci_link_speed");
    }

    void checkRoot(pugi::xml_node root, const CpuSet& cpus) const {
        if (m_format > 1 && (m_numaNodes.empty() || readSet(root, "nodeset") != m_numaNodes))
            throw complaint(root, msg("The nodeset of {object} is not that of the NUMA nodes inside it."));
        if (!(root.attribute("allowed_cpuset") ? readSet(root, "allowed_cpuset") : cpus).intersects(cpus))
            throw complaint(root, msg("{object} has no CPU that may be used."));
        if (!m_numaNodes.empty() && hasNodesets(root) && root.attribute("allowed_nodeset") &&
            !readSet(root, "allowed_nodeset").intersects(m_numaNodes))
            throw complaint(root, msg("{object} has no NUMA node that may be used."));
    }

    void checkCpuKind(pugi::xml_node kind, const CpuSet& cpus) const {
        if (!readSet(kind, "cpuset").intersects(cpus))
            throw m_xml.badValue(kind, "cpuset", msg("CPUs of this machine"));
        m_xml.integer(kind, "forced_efficiency", -1, std::numeric_limits<int>::max());
    }

    void checkMatrix(pugi::xml_node matrix) const {
        const auto size = static_cast<size_t>(m_xml.integer(matrix, "nbobjs", 2, limits::ports * 2).value_or(0));
        const auto objects = wordsIn(matrix, "indexes");
        const auto values = wordsIn(matrix, "u64values");
        if (size == 0 || objects.size() != size || values.size() != size * size)
            throw m_xml.error(matrix, msg("The link matrix does not have as many rows and values as its nbobjs says."));
        for (const std::string_view value : values)
            if (const auto megabytes = parseInteger(value); !megabytes || *megabytes < 0 || *megabytes > 100'000'000)
                throw m_xml.error(matrix, msg("The link matrix holds \"{value}\", which is not a bandwidth in MB/s.")
                                              .with("value", excerpt(value)));

        const bool mixed = std::string_view(matrix.name()) == "distances2hetero";
        std::set<std::int64_t> seen;
        for (const std::string_view object : objects) {
            // A mixed matrix names each object as "OSDev:802".
            const auto parts = split(object, ':');
            const std::string type = lowerCase(mixed ? parts.front() : trimmed(matrix.attribute("type").value()));
            const auto known = m_typeByGpIndex.find(parseInteger(parts.back()).value_or(-1));
            if (parts.size() != (mixed ? 2 : 1) || known == m_typeByGpIndex.end() || known->second != type ||
                !seen.insert(known->first).second)
                throw m_xml.error(
                    matrix,
                    msg("The link matrix names the object {object}, which the file lacks or the matrix names twice.")
                        .with("object", excerpt(object)));
        }
    }

    const XmlFile& m_xml;
    int m_format;
    std::vector<std::string> m_above;
    CpuSet m_pus;
    CpuSet m_numaNodes;
    std::map<std::int64_t, std::string> m_typeByGpIndex;
};

} // namespace

int check(const XmlFile& xml) {
    return Checker(xml).run();
}

} // namespace clustertune::hwloc
