#include "audit/launch.h"

namespace clustertune {
namespace {

/// Why torchruns on several nodes would wait for each other in vain; empty if nothing speaks against it.
Message whyNoRendezvous(const Scene& scene, const Options& options, const Launch* outer, int wanted) {
    const bool fixed = options.value("rdzv-backend") == "static" || !options.find("rdzv-backend");
    const std::string address =
        options.value(fixed && !options.find("rdzv-endpoint") ? "master-addr" : "rdzv-endpoint");
    if (scene.request.nodesGiven && wanted > scene.request.nodes)
        return msg("torchrun waits for {wanted} nodes, and the job has {nodes}.")
            .with("wanted", wanted)
            .with("nodes", scene.request.nodes);
    if (!outer && !hasText(scene.hints, "ssh ") && !hasText(scene.hints, "dsh ") && !hasText(scene.hints, "srun "))
        return msg("torchrun starts only on the first node, and waits there for the others.");
    if (!outer || outer->nodes < 2)
        return {};
    if (address.empty() || isAmong(split(address, ':').front(), "localhost 127.0.0.1") || options.find("standalone"))
        return msg("Each node looks for the rendezvous on itself.");
    return fixed && !options.find("node-rank")
               ? msg("Without --node-rank or --rdzv-backend, every node claims to be the first.")
               : Message();
}

void checkRendezvous(const Scene& scene, const Options& options, const Launch* outer, const Place& place) {
    const Message fix = msg(
        "Start one torchrun on each node, with --nnodes, --rdzv-backend=c10d and the first host as --rdzv-endpoint.");
    const std::string nodes = options.find("nnodes") ? options.value("nnodes") : "1";
    const auto wanted = Options::countIn(split(nodes, ':').front());
    if (scene.request.scheduler == Scheduler::None || !wanted)
        return;
    if (nodes == "1" && outer && outer->nodes > 1)
        scene.report.add(
            {"rendezvous-broken", Severity::Warning,
             msg("torchrun is told of one node, so each of the {nodes} trains by itself.").with("nodes", outer->nodes),
             fix},
            place);
    else if (const Message why = wanted > 1 ? whyNoRendezvous(scene, options, outer, *wanted) : Message(); !why.empty())
        scene.report.add({"rendezvous-broken", Severity::Error, why, fix}, place);
}

} // namespace

std::optional<Launch> launchTorchrun(const Scene& scene, const Process& command, const Launch* outer) {
    const Options options = Options::read(
        command.words, 1,
        "nnodes nproc-per-node rdzv-backend rdzv-id rdzv-endpoint rdzv-conf node-rank master-addr master-port max-restarts role tee/t redirects/r log-dir numa-binding local-addr");
    const std::string count = options.value("nproc-per-node");
    if (!count.empty() && !scene.isKnown(*options.find("nproc-per-node"), "--nproc-per-node"))
        return std::nullopt;
    Launch launch(command, options.end,
                  count.empty()
                      ? 1
                      : options.count("nproc-per-node").value_or(std::max<int>(1, std::ssize(scene.node.jobGpus()))),
                  "LOCAL_RANK RANK");
    launch.nodes = scene.request.nodes;
    checkRendezvous(scene, options, outer, launch.place);
    launch.setEverywhere({"TORCHELASTIC_RUN_ID=1"});
    const int cores = std::ranges::count_if(
        scene.node.cores, [&](const Core& core) { return core.threads.intersects(command.binding.cpus); });
    if (cores > 0 && cores < std::ssize(launch.ranks))
        scene.report.add({"torchrun-confined", Severity::Warning,
                          msg("The {ranks} workers inherit torchrun's CPUs, which are those of {cores} cores.")
                              .with("ranks", launch.ranks.size())
                              .with("cores", cores),
                          msg("Give torchrun the whole node, with --cpu-bind=none.")},
                         command.binding.cpusFrom.place);
    for (Process& rank : launch.ranks) {
        rank.binding.picksByRank = true;
        rank.binding.cpus = {};
    }
    return launch;
}

} // namespace clustertune
