#include "cli/commands.h"
#include "cli/json_output.h"
#include "cli/text_output.h"
#include "topology/node_source.h"

namespace clustertune::cli {
namespace {

ExitCode runNodes(const Arguments& arguments, const Catalogue& catalogue) {
    const KnownNodes known = listKnownNodes(catalogue);
    if (arguments.has("json")) {
        const auto entry = [](const auto& named) {
            const auto& [name, node] = named;
            return Json{{"name", name}, {"title", node.name}, {"summary", node.summary}, {"sources", node.sources}};
        };
        printJson({{"nodes", mapped(known.nodes, entry)}}, known.findings);
        return ExitCode::Done;
    }
    TextTable table{{{msg("Name")}, {msg("Node")}, {msg("Summary")}}};
    for (const auto& [name, node] : known.nodes)
        table.rows.push_back({printable(name), node.name, node.summary});
    printTable(table);
    printFindings(known.findings);
    return ExitCode::Done;
}

} // namespace

Command nodesCommand() {
    return {"nodes", "List the built-in nodes and your own", "clustertune nodes", {}, runNodes};
}

} // namespace clustertune::cli
