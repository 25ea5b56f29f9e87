#pragma once

#include "affinity/layout.h"
#include "base/files.h"
#include "catalogue/catalogue.h"

namespace clustertune {

struct AuditOptions {
    std::string slurmVersion;        ///< Without one, findings say which versions they hold for.
    std::optional<int> ranksPerNode; ///< For a wrapper that comes without its job.
};

struct Audit {
    struct Launch {
        Place place;
        Layout layout;
    };

    /// That of the last launch, which is usually the main one. Null if none was found.
    const Layout* shownLayout() const { return launches.empty() ? nullptr : &launches.back().layout; }

    std::vector<Launch> launches;
    Findings findings;
};

/// Each with its path as its name. Throws InputError, also past the limit of a script's size.
std::vector<OutputFile> readScripts(const std::vector<std::string>& paths);

/// Works out the layouts that a job script and its wrappers would give, without running anything. Throws InputError
/// for bad syntax.
Audit auditScripts(const Node& node, const std::vector<OutputFile>& scripts, const AuditOptions& options,
                   const SiteProfile& site, const Catalogue& catalogue);

/// With the corrections of the errors and warnings. Of several for one line, the first is made.
std::vector<OutputFile> correctedScripts(std::vector<OutputFile> scripts, const Findings& findings);

/// The maps that make a project's layout this one.
LayoutOptions optionsFor(const Node& node, const Layout& layout);

} // namespace clustertune
