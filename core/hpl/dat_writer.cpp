#include "hpl/dat_writer.h"

#include "base/version.h"

#include <fmt/format.h>

namespace clustertune {

std::string writeHplDat(const HplPlan& plan) {
    // HPL reads by position, so no line may be added, and a value must start its line.
    std::string text = fmt::format("HPLinpack benchmark input file\nWritten by ClusterTune {} for {}; ranks: {}\n",
                                   version(), plan.build.name, plan.ranks());
    const auto line = [&](const auto& value, std::string_view meaning) {
        text += fmt::format("{:<12} {}\n", value, meaning);
    };
    const auto listOfOne = [&](std::int64_t value, std::string_view name, std::string_view meaning) {
        line(1, fmt::format("number of {} values", name));
        line(value, fmt::format("{}: {}", name, meaning));
    };
    const auto listOf = [](const auto& values) { return fmt::to_string(fmt::join(values, " ")); };
    const HplAlgorithm& algorithm = plan.build.algorithm;
    line("HPL.out", "output file, if the next line asks for one");
    line(6, "output device: 6 stdout, 7 stderr, else the file");
    // HPL loses its place in a list whose values have more than one blank between them.
    line(plan.options.repeats.value_or(1), "number of N values");
    line(listOf(std::vector(plan.options.repeats.value_or(1), plan.n)), "N: order of the matrix");
    line(plan.nbs.size(), "number of NB values");
    line(listOf(plan.nbs), "NB: block size");
    line(algorithm.pmap, "PMAP: 0 row-major, 1 column-major");
    line(plan.grids.size(), "number of process grids");
    line(listOf(mapped(plan.grids, &Grid::p)), "P: rows of the grid");
    line(listOf(mapped(plan.grids, &Grid::q)), "Q: columns of the grid");
    line("16.0", "threshold of the residual check");
    listOfOne(algorithm.pfact, "PFACT", "0 left, 1 Crout, 2 right");
    listOfOne(algorithm.nbmin, "NBMIN", "where the recursion stops");
    listOfOne(algorithm.ndiv, "NDIV", "panels in the recursion");
    listOfOne(algorithm.rfact, "RFACT", "0 left, 1 Crout, 2 right");
    listOfOne(algorithm.bcast, "BCAST", "0 ring, 2 two rings, 4 long; add 1 for the modified form");
    listOfOne(algorithm.depth, "DEPTH", "look-ahead");
    line(algorithm.swap, "SWAP: 0 binary exchange, 1 long, 2 mixed");
    line(algorithm.swapThreshold, "swap threshold");
    line(algorithm.l1, "L1: 0 transposed, 1 not");
    line(algorithm.u, "U: 0 transposed, 1 not");
    line(algorithm.equilibration, "equilibration: 0 no, 1 yes");
    line(algorithm.alignment, "memory alignment, in doubles");
    if (plan.options.hpcc) {
        text += "##### The lines below are for HPC Challenge's PTRANS #####\n";
        line(0, "number of further N values");
        line(plan.n / 2, "N, if there are any");
        line(0, "number of further NB values");
        line(plan.build.nb, "NB, if there are any");
    }
    return text;
}

} // namespace clustertune
