#include "learning/tables.h"

#include "base/containers.h"
#include "learning/policies.h"

#include <fmt/format.h>

namespace clustertune {
namespace {

std::string percent(const std::optional<double>& value, int decimals) {
    return value ? fmt::format("{:.{}f}", *value, decimals) : "-";
}

} // namespace

TextTable kernelsTable(const LearningPlan& plan) {
    return {{{msg("Kernel")}, {msg("Class")}, {msg("Problem size")}, {msg("Processes"), true}, {msg("Threads"), true}},
            mapped(plan.kernels, [](const PlannedKernel& one) {
                return std::vector{one.kernel->name, one.size.sizeClass,
                                   fmt::format("{} = {}", one.kernel->variable, one.size.value),
                                   std::to_string(one.shape.processes), std::to_string(one.shape.threads)};
            })};
}

TextTable timesTable(const LearningCheck& check, const Translator& translate) {
    return {{{msg("Kernel")},
             {msg("Runs")},
             {msg("Problem size")},
             {msg("Measured at P-state 1 (s)"), true},
             {msg("Better size")}},
            mapped(check.times, [&](const KernelTime& one) {
                return std::vector{one.name, (one.tuning ? msg("tuning") : msg("learning")).render(translate), one.size,
                                   fmt::format("{:.1f}", one.seconds), one.better};
            })};
}

TextTable accuracyTable(const Accuracy& accuracy, const Translator& translate) {
    TextTable table{{{msg("Fitted model")},
                     {msg("Left out: mean (%)"), true},
                     {msg("Worst (%)"), true},
                     {msg("Training (%)"), true},
                     {msg("In EAR's file")}}};
    const auto add = [&](const Message& name, Score score, std::optional<Score> training) {
        table.rows.push_back({name.render(translate), percent(accuracy.mean(score), 2),
                              percent(accuracy.worst(score), 1),
                              percent(training ? accuracy.mean(*training) : std::nullopt, 2),
                              (training ? msg("exported") : msg("not exportable")).render(translate)});
    };
    add(msg("Time: EAR"), Score::Time, Score::TrainingTime);
    add(msg("Time: bounded"), Score::BoundedTime, {});
    add(msg("Time: by the clock alone"), Score::ClockTime, {});
    add(msg("Power: EAR"), Score::Power, Score::TrainingPower);
    add(msg("Power: per cycle"), Score::PerCyclePower, {});
    return table;
}

TextTable policyTable(const LearningStudy& study, const NodeFit& node, const LearningOptions& options) {
    return {{{msg("Policy")},
             {msg("Kernel")},
             {msg("From (GHz)"), true},
             {msg("Picks (GHz)"), true},
             {msg("Predicted time (%)"), true},
             {msg("Predicted saving (%)"), true},
             {msg("Measured saving (%)"), true}},
            mapped(previewPolicies(node, options), [&](const PolicyPick& pick) {
                return std::vector{energyPolicyNames.of(pick.policy),
                                   study.runs.kernels[pick.kernel],
                                   formatGhz(pick.start),
                                   formatGhz(pick.picked),
                                   fmt::format("{:+.1f}", pick.timeAdded),
                                   percent(pick.energySaved, 1),
                                   percent(pick.measuredEnergySaved, 1)};
            })};
}

TextTable coefficientsTable(const CoefficientTable& coefficients) {
    TextTable table{{{msg("From (kHz)"), true}, {msg("To (kHz)"), true}}};
    for (const char letter : coefficientLetters)
        table.columns.push_back({Message::verbatim({letter}), true});
    for (const Coefficients& one : coefficients) {
        table.rows.push_back({std::to_string(one.from), std::to_string(one.to)});
        append(table.rows.back(), mapped(one.values, [&](double value) {
                   return one.available != 0 ? fmt::format("{:.6f}", value) : "-";
               }));
    }
    return table;
}

} // namespace clustertune
