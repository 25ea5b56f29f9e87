#pragma once

#include "topology/readers/xml_file.h"

namespace clustertune::hwloc {

/// Throws InputError for anything that libhwloc would crash on or misread. Gives the format: 1, 2 or 3.
int check(const XmlFile& xml);

} // namespace clustertune::hwloc
