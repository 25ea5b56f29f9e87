#pragma once

#include "catalogue/catalogue.h"
#include "learning/plan.h"
#include "project/project.h"

/// A project's options, with what its preset and its site profile add. An unknown preset throws InputError.
namespace clustertune {

const SiteProfile& siteOf(const Project& project, const Catalogue& catalogue);
LayoutOptions layoutOptionsOf(const Project& project, const Node& node, const Catalogue& catalogue);
CollectiveOptions collectiveOptionsOf(const Project& project, const Node& node, const Catalogue& catalogue);
/// It refers to the node, the layout, the project and the catalogue.
Job jobOf(const Project& project, const Node& node, const Layout& layout, const Catalogue& catalogue);

/// Those of the project's hosts that learn.
std::vector<std::string> learningHostsOf(const Project& project);
LearningPlan learningPlanOf(const Project& project, const Node& node, const Catalogue& catalogue);

} // namespace clustertune
