#include "launch/collect_job.h"

#include "base/host_list.h"
#include "base/version.h"
#include "launch/slurm_job.h"

namespace clustertune {

std::vector<OutputFile> collectFiles(const std::vector<std::string>& hosts, const Catalogue& catalogue) {
    const TemplateValues values{{{"version", version()},
                                 {"hosts", compressHostList(hosts)},
                                 {"nodes", std::to_string(hosts.size())},
                                 {"find_folder", findFolderLines("collect.sbatch", "collect.sh", catalogue)}}};
    return mapped(std::array{"collect.sbatch", "collect.sh"},
                  [&](const char* name) { return OutputFile{name, catalogue.textTemplate(name).fill(values), true}; });
}

} // namespace clustertune
