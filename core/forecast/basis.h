#pragma once

#include "catalogue/forecast_table.h"
#include "collectives/plan.h"
#include "topology/node.h"

#include <stop_token>

namespace clustertune {

/// What a forecast takes from the node and the library's plan: what each algorithm's links carry, and its steps.
struct ForecastBasis {
    struct Way {
        double gbs = 0; ///< Bytes of the message over time, if the links ran full.
        double insideSteps = 0;
        double networkSteps = 0;
        double ownGbs = std::numeric_limits<double>::infinity(); ///< What the algorithm itself can move.
        Constant share = Constant::LinkShare;                    ///< What it reaches of that.
    };
    struct Time {
        double us = 0;
        double transferShare = 0; ///< Near 1 where bandwidth decides.
    };

    static ForecastBasis of(const Node& node, const CollectivePlan& plan, const std::stop_token& stop = {});

    /// By the fastest way. `gpusPerProcess` is for a process that drives several, one after another.
    Time time(const Constants& constants, Collective collective, Bytes bytes, int gpusPerProcess = 1) const;
    /// The groups of the table whose factors apply.
    std::vector<std::string> groups() const;

    std::map<Collective, std::vector<Way>> ways; ///< Only collectives that the library can run.
    int hosts = 1;
    std::string gpu;    ///< The architecture.
    std::string fabric; ///< Empty on one node.
    int portGbits = 0;
    bool rccl = false;
    bool overPci = false;
    bool throughCpu = false; ///< On the way to the NIC.
    bool gpuDirect = true;
    bool sockets = false;
};

} // namespace clustertune
