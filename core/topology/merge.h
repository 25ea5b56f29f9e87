#pragma once

#include "catalogue/device_table.h"
#include "topology/node.h"

namespace clustertune {

/// A node as one file gives it, before anything is filled in.
struct View {
    Node node;
    std::string name; ///< For findings.
};

/// The CPUs and the PCI tree come from the view that has more of them. The other adds what it knows of the devices:
/// links, speeds, states and models. Where both know a value and differ, a finding gives both.
Node mergeViews(View first, View second, const DeviceTable& devices);

} // namespace clustertune
