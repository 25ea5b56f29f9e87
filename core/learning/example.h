#pragma once

#include "learning/runs.h"

namespace clustertune {

/// Made-up runs of the eight kernels at six frequencies with three repeats, from a roofline and a voltage curve with a
/// little noise, as EAR would write them.
std::string syntheticRunsCsv(int nodes);
LearningRuns exampleRuns();

} // namespace clustertune
