#include "cli/collectives_json.h"
#include "cli/commands.h"
#include "cli/project_arguments.h"
#include "cli/text_output.h"
#include "collectives/exports/topo_expl.h"

#include <iostream>
#include <unistd.h>

namespace clustertune::cli {
namespace {

/// The tool that this stands in for runs the library's code, which reads them.
LibrarySettings variablesOfProcess() {
    LibrarySettings settings;
    for (char* const* entry = environ; *entry; ++entry)
        if (const std::string_view text = *entry; text.starts_with("NCCL_") || text.starts_with("RCCL_"))
            addSetting(settings, text);
    return settings;
}

struct Model {
    NodeSource source;
    std::string title;
};

Model openModel(const Arguments& arguments, const Catalogue& catalogue) {
    const std::string& name = arguments.value("model");
    const auto id = parseInteger(name);
    if (!id)
        return {openNodeSource(name, catalogue), printable(name)};
    const std::vector<TopoExplModel> models = Catalogue::topoExplModels();
    if (*id < 0 || *id >= std::ssize(models))
        throw InputError(
            msg("There is no model {id}; the ids are 0 to {last}.").with("id", *id).with("last", models.size() - 1));
    const TopoExplModel& model = models[*id];
    const auto file =
        std::filesystem::path(arguments.has("models") ? arguments.value("models") : "models") / model.file;
    if (std::error_code ignored; !std::filesystem::exists(file, ignored))
        throw InputError(
            msg("The file is missing. Give --models with the folder tools/topo_expl/models of RCCL's source."),
            {file.string()});
    return {openNodeFile(file), std::to_string(*id) + ": " + model.description};
}

void listModels(bool asJson) {
    const std::vector<TopoExplModel> models = Catalogue::topoExplModels();
    if (!asJson) {
        listTopoExplModels(models, printLine);
        return;
    }
    Json list = Json::array();
    for (const TopoExplModel& model : models)
        list.push_back({{"id", list.size()}, {"description", trimmed(model.description)}, {"file", model.file}});
    printJson({{"models", list}}, {});
}

ExitCode runTopoExpl(const Arguments& arguments, const Catalogue& catalogue) {
    if (!arguments.has("model")) {
        listModels(arguments.has("json"));
        return ExitCode::Done;
    }
    const Model model = openModel(arguments, catalogue);
    Project project{.source = model.source, .collectives = {Library::TopoExpl, variablesOfProcess()}};
    applyFlags(project, {setting("nodes"), setting("env")}, arguments);
    const Evaluation result = evaluate(project, catalogue, {ProjectCommand::Collectives});
    const auto& plan = result.collectives->plan;
    if (!plan)
        throw InputError(result.collectives->findings.front().message);
    if (arguments.has("json")) {
        printJson(planJson(result), result.findings());
        return ExitCode::Done;
    }
    printAsTopoExpl(*plan, *result.node, model.title, printLine);
    // Apart from the result, which scripts may compare with the other tool's.
    for (const Finding& finding : result.findings())
        if (finding.severity != Severity::Note || finding.isAssumption())
            std::cerr << findingLabel(finding).english() << ": " << finding.withFix().english() << '\n';
    return ExitCode::Done;
}

} // namespace

Command topoExplCommand() {
    std::vector<Option> options{
        {"model", Option::Kind::Value, "ID|FILE", "One of that tool's ids, or any node; without it the ids are listed",
         'm'},
        {"nodes", Option::Kind::Value, "N", "How many such nodes the job has (1)", 'n'},
        {"models", Option::Kind::Value, "DIR", "The folder with that tool's XML files (./models)"}};
    append(options, optionsFor({setting("env")}));
    return {"topo-expl", "Print what RCCL 2.27.3's topo_expl prints", "clustertune topo-expl -m mi300x -n 2", options,
            runTopoExpl};
}

} // namespace clustertune::cli
