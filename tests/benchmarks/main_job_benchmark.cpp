#include "launch/job_script.h"
#include "learning/check.h"
#include "learning/example.h"
#include "learning/signature_reader.h"
#include "picture/node/node_picture.h"
#include "picture/svg.h"
#include "project/bundle.h"
#include "project/project_file.h"

#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <sstream>

using namespace clustertune;

namespace {

template <typename Work>
void measure(const std::string& name, const Work& work) {
    benchmark::RegisterBenchmark(name.c_str(), [work](benchmark::State& state) {
        while (state.KeepRunning())
            benchmark::DoNotOptimize(work());
    })->Unit(benchmark::kMillisecond);
}

/// As large as the limits allow: 16,384 threads, 128 GPUs and 128 NICs.
NodeSource largestNode() {
    std::string switches;
    std::string gpus;
    std::string nics;
    for (int device = 0; device < 128; ++device) {
        switches += fmt::format("{{ name = 's{}', numa = {} }},\n", device, device / 4);
        gpus += fmt::format("{{ switch = 's{}' }},\n", device);
        nics += fmt::format("{{ name = 'mlx5_{0}', switch = 's{0}' }},\n", device);
    }
    const std::string text = fmt::format(
        "format = 1\n[cpu]\nmaker = 'amd'\npackages = 8\nnuma_per_package = 4\ncores_per_numa = 256\nthreads_per_core = 2\n"
        "[switches]\nlist = [{}]\n[gpus]\nmodel = 'h100'\nlinks.to_switch = 18\nlist = [{}]\n[nics]\nmodel = 'connectx-7'\nlist = [{}]",
        switches, gpus, nics);
    return {.name = "largest", .text = std::make_shared<const std::string>(text)};
}

void measureNode(const NodeSource& source, const Catalogue& catalogue) {
    const Node node = loadNode(source, {}, catalogue);
    measure("read and draw/" + source.name,
            [source, &catalogue] { return toSvg(drawNode(loadNode(source, {}, catalogue), {}, plainTextTools())); });
    measure("layout/" + source.name, [node] { return planLayout(node, {}); });
    for (const int nodes : {2, 100'000})
        measure(fmt::format("whole bundle/{}/{} nodes", source.name, nodes), [source, nodes, &catalogue] {
            return bundleFiles(evaluate({.source = source, .nodes = nodes}, catalogue), catalogue);
        });
}

void measureJobs(const Catalogue& catalogue) {
    const NodeSource source{
        .name = "384 threads",
        .text = std::make_shared<const std::string>(
            "format = 1\n[cpu]\npackages = 2\nnuma_per_package = 4\ncores_per_numa = 24\nthreads_per_core = 2\nmemory = '1T'\n"
            "[gpus]\nmodel = 'h100'\nlist = [{ numa = 1 }, { numa = 1 }, { numa = 3 }, { numa = 3 }, { numa = 5 }, { numa = 5 }, { numa = 7 }, { numa = 7 }]")};
    const Node node = loadNode(source, {}, catalogue);
    for (const int ranks : {8, 192})
        measure(fmt::format("layout/384 threads/{} ranks", ranks),
                [node, ranks] { return planLayout(node, {.smt = true, .ranksPerNode = ranks}); });
    for (const int nodes : {2, 10'000})
        measure(fmt::format("scripts/{} nodes", nodes), [node, layout = planLayout(node, {}), nodes, &catalogue] {
            return writeJob({node, layout, catalogue.site(), nodes}, catalogue);
        });
    for (const HplBuildKind build : {HplBuildKind::Nvidia, HplBuildKind::Netlib})
        measure("HPL plan/100000 nodes/" + hplBuildNames.of(build),
                [node, build, &catalogue] { return studyHpl(node, {}, 100'000, {build}, {}, catalogue.hpl()); });
}

void measureLearning(const Catalogue& catalogue) {
    for (const int nodes : {100, 1000})
        measure(fmt::format("read, fit and check/{} nodes", nodes), [text = syntheticRunsCsv(nodes), &catalogue] {
            std::istringstream input(text);
            return checkLearning(studyLearning(readLearningRuns(input, "runs.csv"), {}), {}, {}, catalogue.kernels());
        });
}

void measureCollectives(const std::string& name, const Catalogue& catalogue) {
    const Node node = loadNode(openNodeSource(name, catalogue), {}, catalogue);
    for (const int nodes : {2, 100'000})
        measure(fmt::format("predict/{}/{} nodes", name, nodes),
                [node, nodes, &catalogue] { return predictCollectives(node, nodes, {}, catalogue); });
    measure("best rings/" + name, [plan = predictPlan(node, 2, {}, catalogue).value()] { return findBestRings(plan); });
}

} // namespace

/// Arguments that Google Benchmark does not take are further topology files to measure.
int main(int argc, char** argv) try {
    prepareTopologyLibrary();
    benchmark::Initialize(&argc, argv);
    const Catalogue catalogue;
    measure("catalogue", [] { return Catalogue(); });
    std::vector<std::string> nodes{"dgx-a100", "dgx-h100", SOURCE_FOLDER "/tests/samples/dgx1-v100-nccl.xml"};
    nodes.insert(nodes.end(), argv + 1, argv + argc);
    for (const std::string& node : nodes)
        measureNode(openNodeSource(node, catalogue), catalogue);
    measureNode(largestNode(), catalogue);
    for (const char* name : {"dgx-h100", "dgx2", "mi300x", "mi300a"})
        measureCollectives(name, catalogue);
    measureJobs(catalogue);
    measureLearning(catalogue);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
} catch (const std::exception& error) {
    static_cast<void>(std::fputs(error.what(), stderr));
    return 2;
}
