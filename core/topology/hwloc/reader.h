#pragma once

#include "topology/node.h"
#include "topology/readers/xml_file.h"

namespace clustertune::hwloc {

/// The XML of lstopo, in format 1, 2 or 3.
Node readXml(const XmlFile& xml);

} // namespace clustertune::hwloc
