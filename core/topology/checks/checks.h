#pragma once

#include "catalogue/device_table.h"
#include "topology/node.h"

/// The parts of checkNode().
namespace clustertune::checks {

void checkGpuLinks(const Node& node, const DeviceTable& devices, Findings& findings);
void checkPciLinks(const Node& node, Findings& findings);
void checkNetwork(const Node& node, const DeviceTable& devices, Findings& findings);

/// The ports that carry a job's traffic: those nearest to some GPU or, without GPUs, all usable ones.
std::vector<PortId> busyPorts(const Node& node);
/// Two GPUs have the same number here if GPU links lead from one to the other.
IndexedList<GpuIndex, int> linkIslands(const Node& node);

} // namespace clustertune::checks
