#include "cli/json_output.h"

#include "cli/text_output.h"

namespace clustertune::cli {

Json ranksJson(const Node& node, const Layout& layout) {
    return mapped(layout.ranks.indices(), [&](LocalRank rank) {
        const Placement& placement = layout.ranks[rank];
        return Json{{"rank", rank.value()},
                    {"cpus", orNull(placement.cpus.list())},
                    {"numa", memoryNumbers(node, placement).numbers()},
                    {"gpus", mapped(placement.gpus, [&](GpuIndex gpu) { return node.gpus[gpu].number; })},
                    {"tile", placement.units.empty() ? Json() : Json(placement.units.front())},
                    {"tiles", placement.units},
                    {"nics", mapped(placement.ports, [&](PortId port) { return node.portLabel(port); })},
                    {"threads", placement.cpus.empty() ? Json() : Json(placement.cpus.count())}};
    });
}

Json hplJson(const HplPlan& plan) {
    return {{"build", hplBuildNames.of(plan.build.kind)},
            {"n", plan.n},
            {"nb", plan.build.nb},
            {"p", plan.grid.p},
            {"q", plan.grid.q},
            {"ranks", plan.ranks()},
            {"ranks_per_node", plan.ranksPerNode()},
            {"memory_fraction", plan.memoryFraction()}};
}

Json differencesJson(const std::vector<Difference>& differences, const char* firstKey, const char* secondKey) {
    return mapped(differences, [&](const Difference& one) {
        return Json{{"what", one.what.english()}, {firstKey, one.first.english()}, {secondKey, one.second.english()}};
    });
}

void printJson(Json result, const Evaluation& evaluation, const Findings& findings) {
    if (evaluation.before)
        result["what_if"] = {{"edits", evaluation.project.edits},
                             {"effects", differencesJson(whatIfEffects(evaluation), "before", "after")}};
    printJson(std::move(result), findings);
}

void printJson(Json result, const Findings& findings) {
    result["findings"] = mapped(findings, [](const Finding& finding) {
        return Json{{"code", finding.code},
                    {"severity", severityKey(finding.severity)},
                    {"message", finding.message.english()},
                    {"fix", finding.fix.english()},
                    {"file", orNull(finding.place.file)},
                    {"line", finding.place.line > 0 ? Json(finding.place.line) : Json()},
                    {"correction", finding.correction ? Json{{"file", finding.correction->place.file},
                                                             {"line", finding.correction->place.line},
                                                             {"text", finding.correction->text}}
                                                      : Json()},
                    {"assumption", finding.isAssumption()},
                    {"cost", finding.cost ? Json{{"ring_gbs", finding.cost->gbs},
                                                 {"without_fault_gbs", finding.cost->withoutFaultGbs},
                                                 {"nodes", finding.cost->nodes}}
                                          : Json()}};
    });
    printLine(result.dump(2, ' ', false, Json::error_handler_t::replace));
}

} // namespace clustertune::cli
