#pragma once

#include "topology/readers/xml_file.h"

namespace clustertune::hwloc {

/// A checked file in the one spelling that libhwloc's own parser reads rightly, with only what we use of it.
/// Format 3 becomes format 2.
std::string rewrite(const XmlFile& xml, int format);

} // namespace clustertune::hwloc
