#pragma once

#include "hpl/plan.h"

namespace clustertune {

inline const char* hplFileName(const HplPlan& plan) {
    return plan.options.hpcc ? "hpccinf.txt" : "HPL.dat";
}

/// The 31 lines of HPL.dat, and for hpccinf.txt five more.
std::string writeHplDat(const HplPlan& plan);

} // namespace clustertune
