// plan_job NODE: the ranks, the largest AllReduce and HPL for four such nodes.
#include <clustertune/clustertune.h>

#include <iostream>

int main(int argc, char** argv) try {
    namespace api = clustertune::api;
    constexpr int nodes = 4;
    const api::Node node(argc > 1 ? argv[1] : "dgx-a100");
    std::cout << node.name() << ": " << node.gpus() << " GPUs\n";

    for (const api::Rank& rank : api::planLayout(node, {{"policy", "nearest"}}).ranks)
        std::cout << "a rank has " << rank.cpus.size() << " CPUs and " << rank.nics.size() << " NICs\n";

    const api::CollectivePlan plan = api::planCollectives(node, nodes);
    for (const api::Choice& choice : plan.choices)
        if (choice.collective == "AllReduce" && choice.bytes == 1U << 30U)
            std::cout << plan.library << " is predicted to choose " << choice.algorithm << " at 1 GiB\n";

    const api::HplPlan hpl = api::planHpl(node, nodes);
    std::cout << "HPL: N = " << hpl.n << " on " << hpl.p << " x " << hpl.q << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
