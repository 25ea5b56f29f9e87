#include "topology/readers/host_report.h"

#include "topology/hwloc/reader.h"
#include "topology/merge.h"
#include "topology/readers/xml_file.h"
#include "topology/smi/reader.h"

namespace clustertune {
namespace {

constexpr std::string_view firstLine = "== clustertune host report";
constexpr int newestReportFormat = 1;

struct Section {
    int linesBefore = 0;
    std::string_view text;

    /// With empty lines before it, so that another reader's line numbers are those of the whole file.
    std::string inPlace() const { return std::string(linesBefore, '\n').append(text); }
};

struct Row {
    Place place;
    std::vector<std::string_view> words;

    std::string rest(size_t first) const {
        return printable(join({words.begin() + static_cast<std::ptrdiff_t>(first), words.end()}, " "));
    }
};

class ReportReader {
public:
    ReportReader(std::string_view text, std::string file, const DeviceTable& devices)
        : m_file(std::move(file)), m_devices(devices) {
        Section* section = nullptr;
        for (int number = 1; !text.empty(); ++number) {
            const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
            text.remove_prefix(line.size());
            if (const std::string_view title = trimmed(withoutByteOrderMark(line)); title.starts_with("== "))
                section = &startSection(lowerCase(title), {number, text.substr(0, 0)});
            else if (section)
                section->text = {section->text.begin(), line.end()};
        }
    }

    Node read() && {
        for (const Row& row : rowsOf(firstLine, 2))
            if (equalIgnoringCase(row.words[0], "format") && parseInteger(row.words[1]) != newestReportFormat)
                throw InputError(
                    msg("The file has format {format} and needs a newer ClusterTune; this one reads up to format {newest}.")
                        .with("format", excerpt(row.words[1]))
                        .with("newest", newestReportFormat),
                    row.place);
        if (!m_sections.contains("== end"))
            throw InputError(msg("The report lacks its last line; it was probably cut off."), {m_file});
        readTopology();
        m_node.format = NodeFormat::HostReport;
        for (const Row& row : rowsOf(firstLine, 2))
            if (equalIgnoringCase(row.words[0], "host"))
                m_node.hostName = row.rest(1);
        for (const Row& row : rowsOf("== versions", 1)) {
            const std::string line = row.rest(0);
            if (const size_t colon = line.find(": "); colon != std::string::npos)
                m_node.versions[line.substr(0, colon)] = line.substr(colon + 2);
        }
        for (const Row& row : rowsOf("== pci", 4))
            readPciLink(row);
        for (const Row& row : rowsOf("== ports", 5))
            readPort(row);
        for (const Row& row : rowsOf("== gpudirect", 1))
            readGpuDirect(row);
        return std::move(m_node);
    }

private:
    Section& startSection(const std::string& title, const Section& section) {
        constexpr size_t mostSections = 100;
        const auto [entry, isNew] = m_sections.emplace(title, section);
        if (!isNew || m_sections.size() > mostSections)
            throw InputError(msg("A second report starts here; keep one host in each file."),
                             {m_file, section.linesBefore});
        return entry->second;
    }

    Section sectionOf(std::string_view title) const {
        const auto found = m_sections.find(std::string(title));
        return found == m_sections.end() ? Section() : found->second;
    }

    std::vector<Row> rowsOf(std::string_view title, size_t fewestWords) const {
        const Section section = sectionOf(title);
        std::vector<Row> rows;
        for (int number = section.linesBefore; const auto line : std::views::split(section.text, '\n')) {
            Row row{{m_file, ++number}, words({line.begin(), line.end()})};
            if (row.words.empty())
                continue;
            if (row.words.size() < fewestWords)
                throw InputError(msg("This line should have {count} columns.").with("count", fewestWords), row.place);
            rows.push_back(std::move(row));
        }
        return rows;
    }

    void readTopology() {
        const Section tree = sectionOf("== lstopo");
        const Section matrix = sectionOf("== nvidia-smi");
        std::optional<Node> gpus;
        if (smi::looksLikeTable(matrix.text))
            gpus = smi::nodeOf(smi::parseTable(matrix.inPlace(), m_file));
        if (!trimmed(tree.text).empty()) {
            m_node = hwloc::readXml(XmlFile(tree.inPlace(), m_file));
            if (gpus)
                m_node = mergeViews({std::move(m_node), "lstopo"}, {std::move(*gpus), "nvidia-smi"}, m_devices);
        } else if (gpus) {
            m_node = std::move(*gpus);
        } else {
            throw InputError(msg("The report has no topology, because the host had neither lstopo nor nvidia-smi."),
                             {m_file, tree.linesBefore});
        }
    }

    /// "0000:03:00.0 16 16.0 GT/s PCIe": the lanes that work, and their speed under load.
    void readPciLink(const Row& row) {
        const auto lanes = parseInteger(row.words[1]);
        const auto generation = pciGenerationOf(row.rest(2));
        if (!generation || !lanes || *lanes < 1 || *lanes > 32) // Virtual functions have neither.
            return;
        for (PciDevice& device : m_node.pci)
            if (equalIgnoringCase(device.busId, row.words[0]))
                device.link = PciLink::in({*generation, static_cast<int>(*lanes)});
    }

    /// "mlx5_0 1 up 200000 InfiniBand"
    void readPort(const Row& row) {
        const auto state = portStateNames.find(row.words[2]);
        const auto megabits = parsePortSpeed(std::string(row.words[3]) + "M");
        if (!state)
            throw InputError(msg("The state of a port must be one of {known}.").with("known", portStateNames.all()),
                             row.place);
        for (const PortId id : m_node.ports()) {
            Port& port = m_node.port(id);
            if (port.name != row.words[0] || port.portOnCard != parseInteger(row.words[1]))
                continue;
            port.state = *state;
            port.megabits = *state == PortState::Down ? std::nullopt : megabits; // A port that is down shows 10G.
            Fabric& fabric = m_node.nics[id.nic].fabric;
            if (fabric == Fabric::InfiniBand && equalIgnoringCase(row.words[4], "Ethernet"))
                fabric = Fabric::Roce;
            std::erase_if(m_node.findings, [](const Finding& finding) { return finding.code == "assumed-fabric"; });
        }
    }

    /// "on" and how, "off", or "unknown".
    void readGpuDirect(const Row& row) {
        const std::string state = lowerCase(row.words[0]);
        if (state != "on" && state != "off")
            return;
        for (const PortId id : m_node.ports())
            if (const Fabric fabric = m_node.nics[id.nic].fabric;
                fabric == Fabric::InfiniBand || fabric == Fabric::Roce)
                m_node.port(id).gpuDirect = state == "on";
    }

    std::string m_file;
    const DeviceTable& m_devices;
    std::map<std::string, Section> m_sections;
    Node m_node;
};

} // namespace

bool looksLikeHostReport(std::string_view text) {
    constexpr size_t searched = 4096;
    return lowerCase(text.substr(0, searched)).find(firstLine) != std::string::npos;
}

Node readHostReport(std::string_view text, const std::string& file, const DeviceTable& devices) {
    std::string lines(text);
    if (!contains(lines, '\n'))
        std::ranges::replace(lines, '\r', '\n');
    return ReportReader(lines, file, devices).read();
}

} // namespace clustertune
