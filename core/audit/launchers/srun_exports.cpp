#include "audit/launch.h"

namespace clustertune {

void applySrunExports(const Scene& scene, const Word& list, Launch& launch) {
    const auto entries = split(list.text, ',');
    const bool all =
        std::ranges::any_of(entries, [](std::string_view entry) { return equalIgnoringCase(entry, "ALL"); });
    if (!all && !scene.isKnown(list, "--export"))
        return;
    const auto isLost = [&](const auto& variable) {
        const std::string_view name = variable.first;
        return !all && variable.second.isUsers() && !name.starts_with("SLURM_") && !contains(entries, name);
    };
    for (const auto& variable : filtered(launch.ranks.front().environment, isLost))
        if (const std::string& name = variable.first; isLibraryVariable(name) && !hasText(list.text, name + "="))
            scene.report.add({"variable-not-forwarded", Severity::Warning,
                              msg("With --export={list}, srun does not pass {name} on.")
                                  .with("list", excerpt(list.text))
                                  .with("name", name),
                              msg("Give srun --export=ALL. It inherits the option from the job.")},
                             launch.place,
                             list.isUsers() ? scene.report.replacing(list.place, "=" + list.text, "=ALL")
                                            : scene.report.replacing(launch.place, "srun", "srun --export=ALL"));
    for (Process& rank : launch.ranks) {
        std::erase_if(rank.environment, isLost);
        // With ALL, what is already set wins over the list.
        for (const std::string_view entry : entries)
            if (const size_t equals = entry.find('='); equals != std::string_view::npos)
                rank.environment.try_emplace(std::string(entry.substr(0, equals)),
                                             Word{std::string(entry.substr(equals + 1)), list.place});
    }
}

} // namespace clustertune
