#include "learning/kernel_size.h"

#include "base/containers.h"
#include "base/error.h"

namespace clustertune {
namespace {

constexpr int largestValue = 100'000'000;
constexpr int largestExponent = 60;

int toTwoDigits(double value) {
    const double bounded = std::clamp<double>(value, 1, largestValue);
    const double unit = std::pow(10, std::max(0.0, std::floor(std::log10(bounded)) - 1));
    return static_cast<int>(std::lround(std::round(bounded / unit) * unit));
}

int scaled(const Kernel& kernel, int value, double factor) {
    switch (kernel.law) {
    case SizeLaw::Linear: return toTwoDigits(value * factor);
    case SizeLaw::Cubic: return toTwoDigits(value * std::cbrt(factor));
    case SizeLaw::Exponent:
        return static_cast<int>(std::clamp<double>(value + std::round(std::log2(factor)), 1, largestExponent));
    case SizeLaw::None: break;
    }
    return value;
}

bool formsGrid(int processes) {
    for (int rows = 1; rows * rows <= processes; ++rows)
        if (processes % rows == 0 && processes / rows <= 2 * rows)
            return true;
    return false;
}

} // namespace

std::string KernelSize::text(char separator) const {
    return (sizeClass.empty() ? "" : sizeClass + separator) + std::to_string(value);
}

std::optional<KernelSize> KernelSize::parse(std::string_view text, const Kernel& kernel) {
    const std::string plain = replacedAll(text, ".", ":");
    const auto parts = split(plain, ':');
    const Kernel::Class* named = kernel.findClass(parts.front());
    if (named && parts.size() == 1)
        return KernelSize{named->name, named->usual};
    const auto value = parseInteger(parts.back());
    if (parts.size() != (named ? 2U : 1U) ||
        !(value > 0 && value <= (kernel.law == SizeLaw::Exponent ? largestExponent : largestValue)))
        return std::nullopt;
    return KernelSize{named ? named->name : kernel.usualClass, static_cast<int>(*value)};
}

std::optional<KernelSize> givenSize(const Kernel& kernel, const LearningOptions& options, const KernelTable& table) {
    std::optional<KernelSize> given;
    for (const std::string& text : options.sizes) {
        const Kernel* named = table.behind(text.substr(0, text.find('=')));
        const auto size = named ? KernelSize::parse(textAfter(text, "="), *named) : std::nullopt;
        if (!size)
            throw InputError(msg("\"{value}\" is not one of {known} with a size, such as bt-mz=C:600, ep=37 or lu=D.")
                                 .with("value", excerpt(text))
                                 .with("known", join(mapped(table.kernels, &Kernel::name), ", ")),
                             {"--kernel"});
        if (named == &kernel)
            given = size;
    }
    return given;
}

KernelSize guessedSize(const Kernel& kernel, int cores) {
    const auto above = kernel.tunedByCores.upper_bound(cores);
    const auto& [known, value] = above == kernel.tunedByCores.begin() ? *above : *std::prev(above);
    // ua has the same size on both of the wiki's nodes, since it gains little from more cores.
    const bool scales =
        kernel.tunedByCores.size() == 1 || kernel.tunedByCores.begin()->second != kernel.tunedByCores.rbegin()->second;
    return {kernel.usualClass, scales ? scaled(kernel, value, static_cast<double>(cores) / known) : value};
}

KernelSize resized(const Kernel& kernel, const KernelSize& size, double factor) {
    constexpr double fewest = 0.25;
    constexpr double most = 12;
    const Kernel::Class* now = kernel.findClass(size.sizeClass);
    const int value = scaled(kernel, size.value, factor);
    if (!now || kernel.law != SizeLaw::Linear || (value >= fewest * now->usual && value <= most * now->usual))
        return {size.sizeClass, value};
    const auto valueIn = [&](const Kernel::Class& other) { return size.value * factor * now->work / other.work; };
    const auto& best = *std::ranges::min_element(kernel.classes, {}, [&](const Kernel::Class& other) {
        return std::abs(std::log(valueIn(other) / other.usual));
    });
    return {best.name, toTwoDigits(valueIn(best))};
}

ProcessShape shapeFor(const Kernel& kernel, const KernelSize& size, int cores) {
    int processes = cores;
    switch (kernel.processes) {
    case ProcessRule::Any: break;
    case ProcessRule::One: return {1, cores};
    case ProcessRule::Grid:
        while (!formsGrid(processes))
            --processes;
        break;
    case ProcessRule::Zones:
        processes = std::min(cores, kernel.findClass(size.sizeClass)->zones);
        while (cores % processes != 0)
            --processes;
        return {processes, cores / processes};
    }
    return {processes, 1};
}

} // namespace clustertune
