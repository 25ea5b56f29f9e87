#include "collectives/exports/topo_expl.h"

#include "topology/writers/addresses.h"

#include <fmt/format.h>

namespace clustertune {
namespace {

void printRanks(const CollectivePlan& plan, const Node& node, const LineSink& print) {
    const auto gpus = mapped(plan.gpus, [&](GpuIndex gpu) {
        const PciAddress address = PciAddress::parse(node.deviceOf(gpu).busId).value_or(PciAddress());
        return fmt::format("cudaDev {} GPU busId {:x}", node.gpus[gpu].number, address.number());
    });
    print(fmt::format("nnodes = {}, nranks = {}", plan.hosts, plan.ranks));
    for (int rank = 0; rank < plan.ranks; ++rank)
        print(fmt::format("Rank {}: node {} {}", rank, rank / gpus.size(), gpus[rank % gpus.size()]));
}

void printTimes(const CollectivePlan& plan, const LineSink& print) {
    if (const auto level = plan.settings.find("NCCL_DEBUG");
        level != plan.settings.end() && contains(std::array{"version", "warn"}, lowerCase(level->second)))
        return;
    for (const Choice& choice : plan.choices)
        if (choice.collective == Collective::AllReduce)
            print(fmt::format("[{}:{}] {:10} {} time {:.6f}", plan.hosts - 1, plan.ranks - 1, choice.bytes,
                              choice.cheapest.value_or(choice.method()).name(), choice.timeUs));
}

void printTable(const CollectivePlan& plan, const LineSink& print) {
    constexpr Bytes floatBytes = 4;
    const auto row = [&](const auto&... cells) {
        print(fmt::format("| {:<15} | {:<15} | {:<15} | {:<10} | {:<10} | {:<12} |", cells...));
    };
    print("Running fp32 production choices for algorithm/protocol/maxChannels");
    row("Max Size(B)", "Count", "Collective", "Algorithm", "Protocol", "Max Channels");
    print(fmt::format("|{0:-<17}|{0:-<17}|{0:-<17}|{0:-<12}|{0:-<12}|{0:-<14}|", ""));
    for (const Collective collective : {Collective::AllReduce, Collective::ReduceScatter, Collective::AllGather,
                                        Collective::Reduce, Collective::Broadcast}) {
        const bool perRank = collective == Collective::ReduceScatter || collective == Collective::AllGather;
        for (Bytes count = 8; count <= gibibyte; count *= 2)
            if (const auto choice = plan.choose(collective, floatBytes * count * (perRank ? plan.ranks : 1)))
                row(choice->bytes, count, collectiveNames.of(collective), algorithmNames.of(choice->algorithm),
                    protocolNames.of(choice->protocol), choice->channels);
    }
}

} // namespace

void listTopoExplModels(const std::vector<TopoExplModel>& models, const LineSink& print) {
    print("Usage: ./topo_expl -m model_id [-n numNodes=1]");
    print("List of model_id:");
    for (int id = 0; const TopoExplModel& model : models)
        print(fmt::format("{:4}: {} [{}]", id++, model.description, model.file));
}

void printAsTopoExpl(const CollectivePlan& plan, const Node& node, const std::string& title, const LineSink& print) {
    print("Generating topology using " + title);
    printRanks(plan, node, print);
    printTimes(plan, print);
    printTable(plan, print);
    print("Done generating topology using " + title);
}

} // namespace clustertune
