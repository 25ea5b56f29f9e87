#pragma once

#include "cli/arguments.h"

namespace clustertune::cli {

Command tuneCommand();
Command nodesCommand();
Command showCommand();
Command collectivesCommand();
Command topoExplCommand();
Command affinityCommand();
Command scriptCommand();
Command verifyCommand();
Command hplPlanCommand();
Command hplJobCommand();
Command hplCheckCommand();
Command hplResultsCommand();
Command learnPlanCommand();
Command learnCheckCommand();
Command learnFitCommand();
Command learnShowCommand();
Command auditCommand();
Command calibrateCommand();
Command diffCommand();
Command collectCommand();

} // namespace clustertune::cli
