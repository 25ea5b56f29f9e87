#pragma once

#include "topology/completion/complete.h"

/// The steps of completeNode(), in the order in which they run.
namespace clustertune::completion {

void completeCpus(Node& node, const Supplements& supplements);
void completeGpus(Node& node, const Supplements& supplements, const DeviceTable& devices);
void guessGpuGenerations(Node& node, const DeviceTable& devices);
void completeGpuLinks(Node& node, const DeviceTable& devices);
void completeNics(Node& node, const Supplements& supplements, const DeviceTable& devices);
void guessPortSpeeds(Node& node);

/// Records an assumption about one object. Objects with the same assumption share one finding.
void assume(Node& node, Finding finding, ObjectId object);

} // namespace clustertune::completion
