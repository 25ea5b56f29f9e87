#pragma once

#include "affinity/layout.h"
#include "catalogue/environment_table.h"

/// Devices in the words of the libraries that use them.
namespace clustertune {

/// The maker whose variables select the ranks' GPUs; nothing if no rank has one. NVIDIA stands in for an unknown one.
std::optional<GpuMaker> makerToSelect(const Node& node, const Layout& layout);

/// A rank's GPUs as that maker's variable lists them. With `flat`, Level Zero counts tiles instead of GPUs.
std::vector<std::string> visibleDevices(const Node& node, const Placement& placement, bool flat = false);

/// The name that the communication libraries know the port's card by; empty if the file does not tell.
std::string cardName(const Node& node, PortId port);
/// With ":1" after it, if the fabric has port numbers.
std::string nameWithPort(const Node& node, PortId port);
/// Its place among the ports that a job may use, by which MPICH counts.
int nicNumber(const Node& node, PortId port);
/// Empty unless the file gives the port a PCI address of its own.
std::string pciAddress(const Node& node, PortId port);

} // namespace clustertune
