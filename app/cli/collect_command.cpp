#include "base/host_list.h"
#include "base/quoting.h"
#include "cli/commands.h"
#include "cli/json_output.h"
#include "cli/text_output.h"
#include "launch/collect_job.h"

#include <fmt/format.h>

namespace clustertune::cli {
namespace {

ExitCode runCollect(const Arguments& arguments, const Catalogue& catalogue) {
    const auto hosts = arguments.hosts();
    const std::filesystem::path folder = arguments.value("output");
    const std::vector<OutputFile> files = collectFiles(
        hosts, arguments.has("site") ? SiteProfile::read(arguments.value("site")) : catalogue.site(), catalogue);
    exportFolder(folder, files, arguments.replacing());
    const auto names = mapped(files, &OutputFile::name);
    if (arguments.has("json")) {
        printJson({{"hosts", compressHostList(hosts)},
                   {"nodes", hosts.size()},
                   {"folder", folder.string()},
                   {"files", names}},
                  {});
        return ExitCode::Done;
    }
    printLine(fmt::format("Wrote to {}: {}", printable(folder.string()), join(names, ", ")));
    printLine("Copy the folder to the cluster and submit: sbatch " + shellWord((folder / names.front()).string()));
    printLine("Then copy it back and compare: clustertune diff " + shellWord((folder / "reports").string()));
    return ExitCode::Done;
}

} // namespace

Command collectCommand() {
    return {
        "collect",
        "Write the Slurm job that gathers each host's topology, port rates and versions",
        "clustertune collect --hosts 'gpu[001-064]' -o survey",
        {{"hosts", Option::Kind::RequiredValue, "LIST", "Hosts in Slurm's bracket syntax, or a file that lists them"},
         {"site", Option::Kind::Value, "FILE", "The site's profile, in place of your default one"},
         {"output", Option::Kind::RequiredValue, "DIR", "The folder to write", 'o'}},
        runCollect};
}

} // namespace clustertune::cli
