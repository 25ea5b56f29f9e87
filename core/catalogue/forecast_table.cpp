#include "catalogue/forecast_table.h"

#include "base/limits.h"

#include <fmt/format.h>

namespace clustertune {

Constants Constants::read(const TomlTable& table) {
    constexpr double largest = 1e6;
    table.allowOnly({constantNames.words.begin(), constantNames.words.end()});
    Constants constants;
    for (const Constant name : constantNames.values()) {
        const std::string key = constantNames.of(name);
        constants[name] = table.has(key) ? table.positiveReal(key) : 1;
        if (constants[name] > largest || constants[name] < 1 / largest)
            throw table.error(key, msg("The value of \"{key}\" must be between 1e-6 and 1e6.").with("key", key));
    }
    return constants;
}

std::string Constants::lines() const {
    std::string text;
    for (const Constant name : constantNames.values())
        if (const std::string value = fmt::format("{:.4g}", (*this)[name]); value != "1")
            text += fmt::format("{} = {}\n", constantNames.of(name), value);
    return text;
}

ForecastTable ForecastTable::read(const TomlTable& file) {
    ForecastTable table{{},
                        file.positiveReal("latency_spread"),
                        file.positiveReal("bandwidth_spread"),
                        file.integer("most_nodes", 1, limits::nodes)};
    for (const std::string& name : file.table("groups").keys())
        table.groups[name] = Constants::read(file.table("groups").table(name));
    return table;
}

Constants ForecastTable::constantsFor(const std::vector<std::string>& names) const {
    Constants product;
    for (const std::string& name : names)
        if (const auto group = groups.find(name); group != groups.end())
            std::ranges::transform(product.values, group->second.values, product.values.begin(), std::multiplies());
    return product;
}

} // namespace clustertune
