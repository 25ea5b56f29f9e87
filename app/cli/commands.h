#pragma once

#include "cli/arguments.h"

namespace clustertune::cli {

Command tuneCommand();
Command nodesCommand();
Command showCommand();
Command collectivesCommand();
Command topoExplCommand();
Command affinityCommand();
Command diffCommand();
Command collectCommand();

} // namespace clustertune::cli
