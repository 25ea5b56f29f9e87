#include "cli/commands.h"
#include "cli/json_output.h"
#include "cli/project_arguments.h"
#include "cli/text_output.h"
#include "project/node_export.h"
#include "topology/counts.h"
#include "topology/locality.h"
#include "topology/object_names.h"
#include "topology/outline.h"
#include "topology/route.h"

namespace clustertune::cli {
namespace {

Json countsJson(const Counts& counts) {
    return {{"packages", orNull(counts.packages)},
            {"numa_nodes", counts.numaNodes},
            {"cores", orNull(counts.cores)},
            {"pus", orNull(counts.hardwareThreads)},
            {"gpus", counts.gpus},
            {"nics", counts.nics},
            {"gpu_units", counts.gpuUnits},
            {"nic_cards", counts.nicCards},
            {"ethernet", counts.ethernet},
            {"ethernet_rdma", counts.ethernetRdma}};
}

Json numaJson(const NumaNode& numa) {
    return {{"number", orNull(numa.osIndex)},
            {"cpus", orNull(numa.cpus.list())},
            {"memory_bytes", orNull(numa.memory)},
            {"kind", memoryKindNames.of(numa.kind)},
            {"primary", numa.primary}};
}

Json locationJson(const Node& node, const Location& location) {
    const PciDevice device = location.pci ? node.pci[*location.pci] : PciDevice();
    return {{"bus_id", orNull(device.busId)},
            {"pci_gbs", orNull(device.link.gbs)},
            {"numa", orNull(node.numaNodes[location.numa].osIndex)},
            {"cpus", orNull(device.localCpus.list())}};
}

Json gpuJson(const Node& node, GpuIndex index) {
    const Gpu& gpu = node.gpus[index];
    Json json{{"number", gpu.number},
              {"maker", gpuMakerNames.of(gpu.maker)},
              {"model", orNull(gpu.modelName)},
              {"architecture", orNull(gpu.architecture)},
              {"memory_bytes", orNull(gpu.memory)},
              {"units", gpu.units}};
    json.update(locationJson(node, locationOf(node, index)));
    return json;
}

Json portJson(const Node& node, PortId id) {
    const Nic& nic = node.nics[id.nic];
    const Port& port = node.port(id);
    Json json{{"name", node.portLabel(id)},
              {"fabric", fabricNames.of(nic.fabric)},
              {"model", orNull(nic.modelName)},
              {"speed_mbit", orNull(port.megabits)},
              {"up", port.state == PortState::Unknown ? Json() : Json(port.state == PortState::Up)}};
    json.update(locationJson(node, locationOf(node, id.nic)));
    return json;
}

Json linkJson(const Node& node, const GpuLink& link) {
    return {{"from", nameOf(node, idOf(link.from))},
            {"to", nameOf(node, farEndOf(node, link))},
            {"count", link.count},
            {"gbs", orNull(link.gbs)},
            {"assumed", link.assumed}};
}

Json nodeJson(const Node& node) {
    const DeviceMatrix matrix = deviceMatrix(node);
    return {{"node", node.name},
            {"format", nodeFormatNames.of(node.format)},
            {"host", orNull(node.hostName)},
            {"processor", orNull(node.processor.name)},
            {"counts", countsJson(countParts(node))},
            {"memory_bytes", orNull(node.memory())},
            {"numa_nodes", mapped(node.numaNodes, numaJson)},
            {"gpus", mapped(node.gpus.indices(), [&](GpuIndex gpu) { return gpuJson(node, gpu); })},
            {"ports", mapped(node.ports(), [&](PortId port) { return portJson(node, port); })},
            {"reserved_cpus", orNull(node.reservedCpus.list())},
            {"versions", node.versions},
            {"sources", node.sources},
            {"gpu_links", mapped(node.gpuLinks, [&](const GpuLink& link) { return linkJson(node, link); })},
            {"matrix", {{"devices", matrix.labels}, {"connections", matrix.cells}}}};
}

void printTree(const Node& node, const std::vector<Outline>& parts, const std::string& indent) {
    for (const Outline& part : parts) {
        printLine(indent + Message::joined({titleOf(node, part.object), briefOf(node, part.object)}, ": ").english());
        printTree(node, part.children, indent + "  ");
    }
}

void printMatrix(const DeviceMatrix& matrix) {
    if (matrix.labels.size() < 2)
        return;
    TextTable table{{{}}};
    for (size_t row = 0; row < matrix.labels.size(); ++row) {
        table.columns.push_back({Message::verbatim(matrix.labels[row])});
        append(table.rows.emplace_back(1, matrix.labels[row]), matrix.cells[row]);
    }
    printHeading("Connections");
    printTable(table);
    printParagraph(matrixLegend().english(), 2);
}

Json routeJson(const Node& node, const PhysicalRoute& route) {
    return mapped(route, [&](const Hop& hop) {
        return Json{{"from", titleOf(node, hop.from).english()},
                    {"to", titleOf(node, hop.to).english()},
                    {"gbs", orNull(hop.gbs)},
                    {"assumed", hop.assumed},
                    {"narrowest", &hop == narrowestHop(route)}};
    });
}

Findings writeOutput(const Evaluation& result, const Arguments& arguments, const Catalogue& catalogue) {
    if (!arguments.has("output")) {
        if (arguments.has("format") || arguments.has("vm") || arguments.has("bus-id"))
            throw InputError(msg("--format, --vm and --bus-id describe a file to write; name it with -o."));
        return {};
    }
    NodeExport wanted{.path = arguments.value("output"), .guest = {.pairs = arguments.values("bus-id")}};
    wanted.format = arguments.choice("format", nodeFileFormatNames);
    if (arguments.has("vm"))
        wanted.guest.guest = loadNode(openNodeFile(arguments.value("vm")), {}, catalogue);
    wanted.replacing = arguments.replacing();
    return exportNode(result, wanted, catalogue);
}

ExitCode runShow(const Arguments& arguments, const Catalogue& catalogue) {
    const Evaluation result = evaluateArguments(ProjectCommand::Show, arguments, catalogue);
    const Node& node = *result.node;
    PhysicalRoute route;
    if (arguments.has("route"))
        route = withPlace({"--route"}, [&] { return routeNamed(node, arguments.value("route")); });
    Findings findings = writeOutput(result, arguments, catalogue);
    append(findings, result.findings());
    findings = sortedByUrgency(std::move(findings));

    if (arguments.has("json")) {
        Json json = nodeJson(node);
        if (!route.empty())
            json["route"] = routeJson(node, route);
        printJson(std::move(json), result, findings);
        return ExitCode::Done;
    }
    printLine(node.name);
    printProperties(summaryOf(node));
    printHeading("Tree");
    printTree(node, outlineOf(node), "  ");
    printMatrix(deviceMatrix(node));
    if (!route.empty()) {
        printHeading(titleOf(node, route).english());
        printProperties(propertiesOf(node, route));
    }
    printWhatIf(result);
    printFindings(findings);
    return ExitCode::Done;
}

} // namespace

Command showCommand() {
    using Kind = Option::Kind;
    return {"show", "Show a node: summary, tree, connections and findings; or write it in another format",
            "clustertune show node.xml -o node.svg",
            projectOptions(
                ProjectCommand::Show,
                {{"route", Kind::Value, "FROM,TO", "Also show the route between two parts, such as gpu0,mlx5_2"},
                 {"output", Kind::Value, "FILE",
                  "Also write a picture (.svg), a node description (.toml) or hwloc XML (.xml)", 'o'},
                 {"format", Kind::Value, "FORMAT", "What to write, whatever the ending: " + nodeFileFormatNames.all()},
                 {"vm", Kind::Value, "GUEST", "Write an NCCL_TOPO_FILE for the virtual machine that has this topology"},
                 {"bus-id", Kind::Value, "PART=ADDRESS",
                  "A device's address in that file, such as gpu0=0001:00:00.0; may be repeated"}}),
            runShow};
}

} // namespace clustertune::cli
