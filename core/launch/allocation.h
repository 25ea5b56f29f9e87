#pragma once

#include "catalogue/catalogue.h"
#include "launch/job.h"

namespace clustertune {

/// What a job asks its scheduler for.
struct Allocation {
    Scheduler scheduler = Scheduler::Slurm;
    JobOptions options; ///< Its name, hosts, time, account and partition.
    int nodes = 1;
    int tasksPerNode = 1;
    int gpusPerNode = 0;
    int coresPerNode = 0; ///< 0 if unknown.
    int threadsPerTask = 1;
    std::optional<int> cpusPerTask; ///< Only on part of a node.
    std::optional<Bytes> memory;    ///< Likewise.
    std::string output;
};

/// What the template of any batch script may use: `header` with the site's directives, `setup` with its modules, and
/// `find_folder`, which sets $folder to where `script` and its `helper` lie. Throws InputError for text that a
/// directive cannot hold.
TemplateValues batchValues(const Allocation& allocation, const std::string& script, const std::string& helper,
                           const SiteProfile& site, const Catalogue& catalogue);

/// Sets a text, and the switch "has_NAME" for whether it is not empty.
void setText(TemplateValues& values, const std::string& name, std::string text);
/// Fills the template of this name, and makes the result a text of `values`.
void setPart(TemplateValues& values, const std::string& name, const std::string& form, const Catalogue& catalogue);
/// Only letters, digits and "_-.", as is safe in the name of a job or a folder.
std::string plainName(std::string_view text);

} // namespace clustertune
