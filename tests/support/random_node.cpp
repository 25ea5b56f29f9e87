#include "support/random_node.h"

#include <fmt/format.h>

namespace clustertune::tests {
namespace {

std::string randomLinks(Dice& dice, int gpus) {
    switch (dice.below(4)) {
    case 0: return "{}";
    case 1: return fmt::format("{{ all_pairs = {} }}", dice.between(1, 4));
    case 2: return fmt::format("{{ to_switch = {} }}", dice.pick({4, 6, 12, 18}));
    default: break;
    }
    std::string pairs;
    for (int a = 0; a < gpus; ++a)
        for (int b = a + 1; b < gpus; ++b)
            pairs += fmt::format("[{}, {}, {}], ", a, b, dice.between(0, 2));
    return fmt::format("{{ pairs = [{}] }}", pairs);
}

} // namespace

std::string randomNode(Dice& dice, int fewestGpus, int mostGpus) {
    std::string text = "format = 1\n";
    const auto set = [&](std::string_view key, const auto& value) { text += fmt::format("{} = {}\n", key, value); };
    const int packages = dice.between(1, 2);
    const int numaPerPackage = dice.pick({1, 2, 4});
    text += "[cpu]\nfamily = 6\n";
    set("maker", dice.pick({"'intel'", "'amd'", "'arm'", "'power'"}));
    set("model", dice.pick({79, 85, 143}));
    set("packages", packages);
    set("numa_per_package", numaPerPackage);
    set("cores_per_numa", dice.between(1, 20));
    set("threads_per_core", dice.pick({1, 2, 4}));
    set("numbering", dice.pick({"'cores-first'", "'threads-first'", "'packages-alternate'"}));
    set("memory", fmt::format("'{}G'", dice.between(8, 2048)));

    int switches = 0;
    const auto list = [&](int count, std::string_view prefix, bool named) {
        text += "list = [\n";
        for (int position = 0; position < count; ++position) {
            const bool onSwitch = switches > 0 && !dice.oneIn(3);
            text += onSwitch ? fmt::format("{{ switch = 's{}'", dice.below(switches))
                             : fmt::format("{{ numa = {}", dice.below(packages * numaPerPackage));
            text += named ? fmt::format(", name = '{}{}'", prefix, position) : "";
            text += fmt::format(", pcie = '{}' }},\n", dice.pick({"3 x16", "4 x16", "4 x16", "5 x16"}));
            switches += prefix == "s" ? 1 : 0;
        }
        text += "]\n";
    };
    text += "[switches]\n";
    list(dice.between(0, 4), "s", true);

    const int gpus = dice.between(fewestGpus, mostGpus);
    text += "[gpus]\n";
    set("model", dice.pick({"'v100'", "'a100'", "'h100'", "'b200'"}));
    set("links", randomLinks(dice, gpus));
    list(gpus, "", false);

    text += "[nics]\n";
    set("speed", dice.pick({10, 100, 200, 400}));
    set("gpudirect", !dice.oneIn(4));
    list(dice.between(1, 4), "mlx5_", true);
    return text;
}

} // namespace clustertune::tests
