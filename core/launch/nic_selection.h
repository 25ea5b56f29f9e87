#pragma once

#include "catalogue/catalogue.h"
#include "launch/job.h"

namespace clustertune {

/// Adds what bind.sh needs to give each rank its NIC. What the user set in the job wins.
Findings addNicSelection(TemplateValues& values, const Job& job, const EnvironmentTable& table);

} // namespace clustertune
