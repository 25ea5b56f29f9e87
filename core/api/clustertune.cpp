#include "clustertune/clustertune.h"

#include "hpl/dat_writer.h"
#include "project/bundle.h"
#include "project/project_file.h"
#include "topology/counts.h"

namespace clustertune::api {
namespace {

auto throwingError(const auto& work) {
    try {
        return work();
    } catch (const InputError& error) {
        throw Error(error.what());
    }
}

Project withFlags(Project project, ProjectCommand command, const Flags& flags) {
    const std::vector<Setting> known = flagsOf(command);
    for (const auto& flag : flags) {
        withPlace({"--" + excerpt(flag.first)}, [&] {
            const auto one = std::ranges::find(known, flag.first, &Setting::flag);
            if (one == known.end())
                throw InputError(msg("The command \"{command}\" has no such flag.")
                                     .with("command", projectCommandNames.of(command)));
            const bool isSwitch = one->kind == Setting::Kind::Switch;
            if (isSwitch && !isAmong(flag.second, "true false"))
                throw InputError(msg("It must be one of {known}.").with("known", "true, false"));
            one->add(project, isSwitch && flag.second == "false" ? Setting::Values() : Setting::Values{flag.second});
        });
    }
    return project;
}

Flags withNodeCount(Flags flags, int nodes) {
    flags.emplace_back("nodes", std::to_string(nodes));
    return flags;
}

std::vector<Finding> plain(const Findings& findings) {
    return mapped(findings, [](const clustertune::Finding& one) {
        return Finding{one.code, std::string(severityKey(one.severity)), one.message.english(), one.fix.english()};
    });
}

} // namespace

struct Node::Data {
    Catalogue catalogue;
    Evaluation evaluation;
};

struct NodeAccess {
    static Evaluation evaluateFor(ProjectCommand command, const Node& node, const Flags& flags) {
        const Node::Data& data = *node.m_data;
        return throwingError([&] {
            return evaluate(withFlags(data.evaluation.project, command, flags), data.catalogue,
                            {command, &data.evaluation});
        });
    }
};

Node::Node(const std::string& source, const Flags& flags) {
    throwingError([&] {
        Catalogue catalogue(userFolder());
        Evaluation evaluation = evaluate(withFlags(openProject(source, catalogue), ProjectCommand::Show, flags),
                                         catalogue, {ProjectCommand::Show});
        m_data = std::make_shared<const Data>(Data{std::move(catalogue), std::move(evaluation)});
    });
}

std::string Node::name() const {
    return m_data->evaluation.node->name;
}

int Node::gpus() const {
    return countParts(*m_data->evaluation.node).gpus;
}

int Node::nics() const {
    return countParts(*m_data->evaluation.node).nics;
}

int Node::numaNodes() const {
    return countParts(*m_data->evaluation.node).numaNodes;
}

std::optional<int> Node::cores() const {
    return countParts(*m_data->evaluation.node).cores;
}

std::vector<Finding> Node::findings() const {
    return plain(m_data->evaluation.findings());
}

CollectivePlan planCollectives(const Node& node, int nodes, const Flags& flags) {
    const Evaluation result = NodeAccess::evaluateFor(ProjectCommand::Collectives, node, withNodeCount(flags, nodes));
    const auto& plan = result.collectives->plan;
    if (!plan)
        throw Error(result.collectives->findings.front().withFix().english());
    const auto plainChoice = [](const clustertune::Choice& one) {
        return Choice{collectiveNames.of(one.collective), one.bytes,    algorithmNames.of(one.algorithm),
                      protocolNames.of(one.protocol),     one.channels, one.timeUs};
    };
    return {plan->libraryTitle(), mapped(plan->choices, plainChoice), plain(result.findings())};
}

Layout planLayout(const Node& node, const Flags& flags) {
    const Evaluation result = NodeAccess::evaluateFor(ProjectCommand::Affinity, node, flags);
    const clustertune::Node& parts = *result.node;
    const auto plainRank = [&](const Placement& one) {
        return Rank{one.cpus.numbers(), memoryNumbers(parts, one).numbers(),
                    mapped(one.gpus, [&](GpuIndex gpu) { return parts.gpus[gpu].number; }), one.units,
                    mapped(one.ports, [&](PortId port) { return parts.portLabel(port); })};
    };
    return {mapped(result.layout->ranks, plainRank), plain(result.findings())};
}

HplPlan planHpl(const Node& node, int nodes, const Flags& flags) {
    const Evaluation result = NodeAccess::evaluateFor(ProjectCommand::HplPlan, node, withNodeCount(flags, nodes));
    const clustertune::HplPlan plan = throwingError([&] { return hplPlanOf(result); });
    return {plan.n,
            plan.build.nb,
            plan.grid.p,
            plan.grid.q,
            plan.memoryFraction(),
            writeHplDat(plan),
            plain(result.hplFindings())};
}

} // namespace clustertune::api
