#include "cli/commands.h"
#include "cli/json_output.h"
#include "cli/project_arguments.h"
#include "cli/text_output.h"
#include "topology/fleet/fleet.h"

#include <fmt/format.h>

namespace clustertune::cli {
namespace {

/// Those that can hold for every node alike.
std::vector<Setting> sharedFlags() {
    return filtered(flagsOf(ProjectCommand::Show),
                    [](const Setting& one) { return one.flag != "with" && one.flag != "edit"; });
}

Json groupJson(const FleetGroup& group) {
    return {{"count", group.members.size()},
            {"hosts", group.memberList()},
            {"members", mapped(group.members, &FleetMember::name)},
            {"differences", differencesJson(group.differences, "usual", "here")}};
}

void printGroups(const Fleet& fleet) {
    if (fleet.groups.size() == 1) {
        printLine(fmt::format("The {} nodes are equal in all that their files both say.", fleet.size()));
        return;
    }
    printLine(fmt::format("{} nodes in {} groups", fleet.size(), fleet.groups.size()));
    if (fleet.size() > 2)
        printTable(fleetTable(fleet));
    const auto title = [](const FleetGroup& group) { return Message::verbatim(excerpt(group.memberList())); };
    for (const FleetGroup& group : fleet.groups | std::views::drop(1)) {
        printLine();
        printTable(differenceTable(group.differences, title(fleet.groups.front()), title(group)));
    }
}

ExitCode runDiff(const Arguments& arguments, const Catalogue& catalogue) {
    Project shared;
    applyFlags(shared, sharedFlags(), arguments);
    const Fleet fleet = compareFleet(arguments.values("NODE"), catalogue, {shared.supplements});
    if (arguments.has("json")) {
        printJson({{"nodes", fleet.size()}, {"groups", mapped(fleet.groups, groupJson)}}, fleet.findings);
    } else {
        printGroups(fleet);
        printFindings(fleet.findings);
    }
    return exitCodeFor(fleet.findings);
}

} // namespace

Command diffCommand() {
    std::vector<Option> options{
        {"NODE", Option::Kind::Positionals, "", "Topology files, folders of them, built-in names or live"}};
    append(options, optionsFor(sharedFlags()));
    return {"diff", "List how two nodes differ, or group many and name the odd ones", "clustertune diff reports/",
            options, runDiff};
}

} // namespace clustertune::cli
