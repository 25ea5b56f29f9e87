#include "cli/commands.h"
#include "cli/json_output.h"
#include "cli/project_arguments.h"
#include "cli/text_output.h"
#include "picture/node/node_picture.h"
#include "picture/svg.h"
#include "topology/counts.h"
#include "topology/locality.h"
#include "topology/outline.h"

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
    printParagraph(
        "NVn, XGMIn: n GPU links. PIX: one PCI switch. PXB: several. PHB: through the CPU. SYS: between NUMA nodes.",
        2);
}

void run(const Arguments& arguments, const Catalogue& catalogue) {
    const Evaluation result = evaluateArguments(ProjectCommand::Show, arguments, catalogue);
    const Node& node = *result.node;
    if (arguments.has("output")) {
        const std::filesystem::path path = arguments.value("output");
        if (lowerCase(path.extension().string()) != ".svg")
            throw InputError(msg("The name must end in .svg, the one format that \"show\" writes."), {path.string()});
        writeFile(path, toSvg(drawNode(node, {}, plainTextTools())));
    }
    if (arguments.has("json")) {
        printJson(nodeJson(node), result.findings());
        return;
    }
    printLine(node.name);
    printProperties(summaryOf(node));
    printHeading("Tree");
    printTree(node, outlineOf(node), "  ");
    printMatrix(deviceMatrix(node));
    printFindings(result.findings());
}

} // namespace

Command showCommand() {
    return {"show", "Show a node: summary, tree, connections and findings", "clustertune show node.xml -o node.svg",
            projectOptions(ProjectCommand::Show,
                           {{"output", Option::Kind::Value, "FILE.svg", "Also write the picture", 'o'}}),
            run};
}

} // namespace clustertune::cli
