#include "launch/collect_job.h"

#include "base/host_list.h"
#include "launch/allocation.h"

namespace clustertune {

std::vector<OutputFile> collectFiles(const std::vector<std::string>& hosts, const SiteProfile& site,
                                     const Catalogue& catalogue) {
    constexpr int tenMinutes = 600;
    const Allocation allocation{.options = {.name = "collect", .seconds = tenMinutes, .hosts = compressHostList(hosts)},
                                .nodes = static_cast<int>(hosts.size())};
    const TemplateValues values = batchValues(allocation, "collect.sbatch", "collect.sh", site, catalogue);
    return mapped(std::array{"collect.sbatch", "collect.sh"},
                  [&](const char* name) { return OutputFile{name, catalogue.textTemplate(name).fill(values), true}; });
}

} // namespace clustertune
