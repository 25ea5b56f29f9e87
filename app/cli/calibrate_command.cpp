#include "base/units.h"
#include "cli/commands.h"
#include "cli/json_output.h"
#include "cli/project_arguments.h"
#include "cli/text_output.h"

namespace clustertune::cli {
namespace {

Json tableJson(const BenchmarkTable& table) {
    return {{"file", table.place.file},
            {"line", table.place.line},
            {"collective", table.test},
            {"type", table.type},
            {"ranks", table.ranks > 0 ? Json(table.ranks) : Json()},
            {"nodes", table.hosts > 0 ? Json(table.hosts) : Json()},
            {"rows", table.rowCount},
            {"min_bytes", table.timesUs.begin()->first},
            {"max_bytes", table.largest.bytes},
            {"first_time_us", table.first.timeUs},
            {"last_time_us", table.largest.timeUs},
            {"peak_busbw_gbs", table.peakBusGbs}};
}

Json reviewJson(const LogReview& review) {
    Json json{{"rows", Json::array()},
              {"runs", Json::array()},
              {"tables", mapped(review.tables, tableJson)},
              {"debug", Json::array()}};
    for (const ReviewedRun& run : review.runs) {
        const std::string collective = collectiveNames.of(run.measured.collective);
        for (const ReviewedRun::Row& row : run.rows)
            json["rows"].push_back({{"collective", collective},
                                    {"bytes", row.bytes},
                                    {"measured_us", row.measuredUs},
                                    {"forecast_us", row.forecast.us},
                                    {"calibrated_us", row.calibratedUs},
                                    {"low_us", row.forecast.lowUs},
                                    {"high_us", row.forecast.highUs},
                                    {"run", json["runs"].size()}});
        const auto suspectJson = [](const Suspect& one) {
            return Json{{"fault", one.key},
                        {"name", one.name.english()},
                        {"flags", one.flags()},
                        {"misfit_percent", 100 * std::expm1(one.misfit)}};
        };
        json["runs"].push_back({{"file", run.place.file},
                                {"line", run.place.line},
                                {"collective", collective},
                                {"nodes", run.plan.hosts},
                                {"ranks", run.plan.ranks},
                                {"normal", !run.slow},
                                {"verdict", run.verdict.english()},
                                {"suspects", mapped(run.suspects, suspectJson)}});
    }
    for (const DebugComparison& comparison : review.comparisons)
        for (const DebugComparison::Row& row : comparison.rows)
            json["debug"].push_back({{"file", comparison.file},
                                     {"what", row.what.english()},
                                     {"logged", row.logged},
                                     {"predicted", row.predicted},
                                     {"same", row.same}});
    return json;
}

void printReview(const LogReview& review) {
    for (const ReviewedRun& run : review.runs) {
        printLine(fmt::format("{}, from {}:{}", run.title().english(), printable(run.place.file), run.place.line));
        printTable(run.table());
        printParagraph(run.verdict.english(), 2);
        for (const Suspect& one : run.suspects)
            printLine(fmt::format("    {}: fits within {}% ({})", one.name.english(),
                                  formatNumber(100 * std::expm1(one.misfit), 0), one.flags()));
        printLine();
    }
    for (const DebugComparison& comparison : review.comparisons) {
        printLine("What the library used, from " + printable(comparison.file));
        printTable(comparison.table());
    }
    printFindings(review.findings);
}

ExitCode runCalibrate(const Arguments& arguments, const Catalogue& catalogue) {
    const Evaluation result = evaluateArguments(ProjectCommand::Calibrate, arguments, catalogue);
    if (!result.collectives->plan)
        throw InputError(result.collectives->findings.front().withFix());
    LogReviewInput input = logReviewInputOf(result.project, *result.node, catalogue);
    input.logs = arguments.values("LOG");
    const std::string named = arguments.has("collective") ? testNamedIn(arguments.value("collective")) : "";
    input.collective =
        collectiveNames.find(named) ? collectiveNames.find(named) : arguments.choice("collective", collectiveNames);
    const LogReview review = reviewLogs(*result.node, input, catalogue);
    const std::string tuner = arguments.has("tuner") ? review.tunerFile(*result.collectives->plan) : "";
    if (arguments.has("output"))
        review.saveCalibration(arguments.value("output"));
    if (!tuner.empty())
        exportFile(arguments.value("tuner"), tuner, arguments.replacing());
    if (arguments.has("json")) {
        printJson(reviewJson(review), review.findings);
        return ExitCode::Done;
    }
    printReview(review);
    for (const char* option : {"output", "tuner"})
        if (arguments.has(option))
            printHeading("Wrote " + printable(arguments.value(option)));
    return ExitCode::Done;
}

} // namespace

Command calibrateCommand() {
    using enum Option::Kind;
    return {"calibrate", "Lay logs of nccl-tests over the forecast: is the bandwidth normal, and if not, why?",
            "clustertune calibrate dgx-a100 --nodes 2 allreduce.log -o calibration.toml",
            projectOptions(ProjectCommand::Calibrate,
                           {{"LOG", Positionals, "",
                             "Output of nccl-tests or rccl-tests, with or without NCCL_DEBUG=INFO, or folders of it"},
                            {"collective", Value, "NAME", "For logs that do not name theirs"},
                            {"tuner", Value, "FILE",
                             "From runs with forced algorithms, write the tuner plugin's file of the winners"},
                            {"output", Value, "FILE", "Save the fit, for --calibration", 'o'}}),
            runCalibrate};
}

} // namespace clustertune::cli
