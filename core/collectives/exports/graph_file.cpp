#include "collectives/exports/graph_file.h"

#include "collectives/explanation.h"
#include "topology/details.h"
#include "topology/readers/xml_file.h"
#include "topology/writers/xml_text.h"

#include <fmt/format.h>

namespace clustertune {
namespace {

/// By the `id` in the file.
constexpr std::array kindsById{GraphKind::Ring, GraphKind::Tree, GraphKind::CollNetChain, GraphKind::Nvls,
                               GraphKind::CollNetDirect};

/// A file cannot name C2C, for which the next worse type stands.
std::string typeName(RouteType type) {
    return routeTypeNames.of(type == RouteType::C2c ? RouteType::Pix : type);
}

class GraphReader {
public:
    GraphReader(const XmlFile& xml, const CollectivePlan& plan, const Node& node)
        : m_xml(xml), m_plan(plan), m_links(*plan.links), m_node(node) {}

    CheckedGraphs read() && {
        const pugi::xml_node root = m_xml.root();
        if (std::string_view(root.name()) != "graphs" || m_xml.integer(root, "version", 0, 9999) != 1)
            throw m_xml.error(root, msg("This is not a graph file, which starts with <graphs version=\"1\">."));
        for (const pugi::xml_node element : root.children("graph"))
            readGraph(element);
        if (m_result.graphs.empty() && m_result.findings.empty())
            refuse(root, msg("The file has no graph with a channel, so the library searches as usual."));
        return std::move(m_result);
    }

private:
    template <typename Value>
    Value required(std::optional<Value> value, pugi::xml_node element, const char* attribute) const {
        if (!value)
            throw m_xml.error(
                element,
                msg("<{element}> lacks the attribute {name}.").with("element", element.name()).with("name", attribute));
        return *value;
    }

    int number(pugi::xml_node element, const char* attribute, int lowest, int highest) const {
        return required(m_xml.integer(element, attribute, lowest, highest), element, attribute);
    }

    Megabytes speed(pugi::xml_node element, const char* attribute) const {
        return toMegabytes(std::clamp(required(m_xml.real(element, attribute), element, attribute), 0.0, unlimitedGbs));
    }

    RouteType type(pugi::xml_node element, const char* attribute) const {
        const std::string text = XmlFile::text(element, attribute);
        const auto found = text == "XGMI" ? RouteType::Nvl : routeTypeNames.find(text);
        if (!found || *found > RouteType::Sys || *found == RouteType::C2c)
            throw m_xml.badValue(element, attribute, msg("a route type such as LOC, NVL, PIX, PXB, PHB or SYS"));
        return *found;
    }

    GraphShape shapeOf(pugi::xml_node element) const {
        // A split tree, pattern 2, loads the links nearly as a balanced one does.
        const int pattern = number(element, "pattern", 1, 6);
        return {pattern == 2 ? Pattern::BalancedTree : static_cast<Pattern>(pattern),
                speed(element, "speedintra"),
                speed(element, "speedinter"),
                type(element, "typeintra"),
                type(element, "typeinter"),
                static_cast<CrossNic>(number(element, "crossnic", 0, 2)),
                number(element, "samechannels", 0, 1) == 1};
    }

    std::nullopt_t refuse(pugi::xml_node where, Message cause) {
        m_result.findings.push_back({"graph-file-unusable", Severity::Error,
                                     m_xml.error(where, std::move(cause)).message(),
                                     msg("Write a file for this job with --format graph, or unset NCCL_GRAPH_FILE.")});
        return std::nullopt;
    }

    /// The low bits of `dev`, which is hexadecimal; a dump puts the number of its host above them.
    int deviceOf(pugi::xml_node element) const {
        return static_cast<int>(required(m_xml.hex(element, "dev"), element, "dev") & 0xffffffU);
    }

    std::optional<Channel> readChannel(pugi::xml_node element, Pattern pattern) {
        Channel channel;
        for (const pugi::xml_node gpu : element.children("gpu")) {
            if (gpu.attribute("rank") && m_plan.nodes() > 1 && m_plan.library == Library::Nccl)
                return refuse(
                    gpu,
                    msg("A rank stands for one GPU of the whole job, so other nodes fail on it. Remove the rank attributes."));
            const auto found = std::ranges::find(m_links.gpus, deviceOf(gpu), &GraphGpu::number);
            if (found == m_links.gpus.end())
                return refuse(gpu,
                              msg("It names GPU {number}, which is not in this job, so the library fails at start-up.")
                                  .with("number", deviceOf(gpu)));
            channel.gpus.push_back(found->localRank);
        }
        const bool whole = pattern == Pattern::Nvls
                               ? !channel.gpus.empty()
                               : std::ranges::is_permutation(channel.gpus, mapped(m_links.gpus, &GraphGpu::localRank));
        if (!whole)
            return refuse(
                element,
                msg("This channel does not hold each of the {count} GPUs once.").with("count", m_links.gpus.size()));
        if (m_plan.nodes() == 1)
            return channel;
        for (const pugi::xml_node net : element.children("net")) {
            if (std::ranges::none_of(m_links.graph.nets,
                                     [&](const GraphNet& one) { return one.port.number == deviceOf(net); }))
                return refuse(net, msg("It names net {number}, which this job lacks.").with("number", deviceOf(net)));
            (channel.netIn ? channel.netOut : channel.netIn) = deviceOf(net);
        }
        if (!channel.netOut)
            return refuse(element, msg("Between nodes a channel needs a net at both ends."));
        return channel;
    }

    void readGraph(pugi::xml_node element) {
        constexpr int mostChannels = 128;
        const GraphKind kind = kindsById.at(number(element, "id", 0, kindsById.size() - 1));
        const int count = number(element, "nchannels", 0, mostChannels);
        if (count == 0)
            return;
        ChannelGraph graph{.shape = shapeOf(element), .stopReason = StopReason::Exhausted};
        for (const pugi::xml_node one : element.children("channel")) {
            const auto channel = readChannel(one, graph.shape.pattern);
            if (!channel)
                return;
            graph.channels.push_back(*channel);
        }
        if (graph.count() != count)
            refuse(element, msg("It has {found} channels, but nchannels says {count}.")
                                .with("found", graph.count())
                                .with("count", count));
        else if (graph.shape.pattern == Pattern::Nvls && !m_links.problem.hasSwitch())
            refuse(element, msg("It needs an NVSwitch."));
        else
            accept(element, kind, std::move(graph));
    }

    void accept(pugi::xml_node element, GraphKind kind, ChannelGraph graph) {
        const auto overloaded =
            filtered(loadsOf(m_links, graph), [](const LinkLoad& load) { return load.fullness() > 1.001; });
        const auto textOf = [&](const LinkLoad& load) {
            return msg("{link} with {load} of {capacity} GB/s")
                .with("link", titleOf(m_node, load))
                .with("load", load.gbs)
                .with("capacity", load.capacityGbs);
        };
        if (!overloaded.empty())
            m_result.findings.push_back(
                {"graph-file-overloads", Severity::Warning,
                 m_xml
                     .error(element, msg("The {graph} asks more of these links than they carry: {links}.")
                                         .with("graph", graphKindNames.of(kind))
                                         .with("links", shortList(mapped(overloaded, textOf), "; ")))
                     .message(),
                 msg("The library believes the file, so it will choose by a bandwidth that it does not get."),
                 mapped(overloaded, &LinkLoad::from)});
        if (graph.shape.crossNic == CrossNic::AnyPort && m_links.samePort)
            m_result.findings.push_back(
                {"graph-file-ignored", Severity::Warning,
                 m_xml
                     .error(element, msg("Under NCCL_CROSS_NIC=0 the library passes over a graph with crossnic=\"1\"."))
                     .message()});
        m_result.graphs[kind] = std::move(graph);
    }

    const XmlFile& m_xml;
    const CollectivePlan& m_plan;
    const ChannelLinks& m_links;
    const Node& m_node;
    CheckedGraphs m_result;
};

} // namespace

std::string writeGraphFile(const CollectivePlan& plan, const ChannelGraph& rings, const std::string& comment) {
    const GraphShape& shape = rings.shape;
    const ChannelLinks& links = *plan.links;
    XmlText xml;
    const auto device = [&](const char* element, int number) {
        xml.leaf(element, {{"dev", fmt::format("{:#x}", number)}});
    };
    xml.open("graphs", {{"version", "1"}});
    xml.open("graph",
             {{"id", "0"},
              {"pattern", "4"},
              {"crossnic", std::to_string(static_cast<int>(shape.crossNic))},
              {"nchannels", std::to_string(rings.count())},
              {"speedintra", formatNumber(toGbs(shape.intra), 3)},
              {"speedinter", formatNumber(toGbs(shape.inter), 3)},
              {"latencyinter", formatNumber(rings.netLatencyUs, 3)},
              {"typeintra",
               plan.library != Library::Nccl && shape.typeIntra == RouteType::Nvl ? "XGMI" : typeName(shape.typeIntra)},
              {"typeinter", typeName(shape.typeInter)},
              {"samechannels", shape.sameChannels ? "1" : "0"}});
    for (const Channel& ring : rings.channels) {
        xml.open("channel", {});
        if (ring.netIn)
            device("net", *ring.netIn);
        for (const int gpu : links.positioned(ring).gpus)
            device("gpu", links.gpus[gpu].number);
        if (ring.netOut)
            device("net", *ring.netOut);
        xml.close();
    }
    xml.close();
    xml.close();
    return "<!-- " + comment + " -->\n" + xml.text();
}

CheckedGraphs checkGraphFile(std::string_view text, const std::string& file, const CollectivePlan& plan,
                             const Node& node) {
    const XmlFile xml(text, file);
    CheckedGraphs checked = GraphReader(xml, plan, node).read();
    if (contains(text, '\t') || text.find("<?") != std::string_view::npos)
        checked.findings.push_back(
            {"graph-file-unusable", Severity::Error,
             InputError(msg("The library's own parser takes neither tabs nor an XML declaration."), {file}).message()});
    return checked;
}

} // namespace clustertune
