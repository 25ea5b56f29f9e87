#pragma once

#include "hpl/plan.h"

namespace clustertune {

/// The 31 lines of HPL.dat.
std::string writeHplDat(const HplPlan& plan);

} // namespace clustertune
