#pragma once

#include "catalogue/kernel_table.h"
#include "learning/options.h"

namespace clustertune {

struct KernelSize {
    std::string sizeClass; ///< Empty for a kernel without classes.
    int value = 1;

    /// "C:600" or "40000", as --kernel takes it. With dots in place of colons it is part of the names of runs.
    std::string text(char separator = ':') const;
    /// Any of "C:600", "C", "600" and "C.600". Nothing if the kernel has no such size.
    static std::optional<KernelSize> parse(std::string_view text, const Kernel& kernel);
};

/// The size that the options give for this kernel, if any. Throws InputError for any of them that is bad.
std::optional<KernelSize> givenSize(const Kernel& kernel, const LearningOptions& options, const KernelTable& table);

/// A first guess from the sizes that EAR's wiki gives for other nodes.
KernelSize guessedSize(const Kernel& kernel, int cores);

/// The size that should take `factor` times as long. The class changes only if the value would be far from its usual.
KernelSize resized(const Kernel& kernel, const KernelSize& size, double factor);

struct ProcessShape {
    int processes = 1;
    int threads = 1;
};
/// As many of the cores as the kernel can use, with as many processes as it accepts.
ProcessShape shapeFor(const Kernel& kernel, const KernelSize& size, int cores);

} // namespace clustertune
