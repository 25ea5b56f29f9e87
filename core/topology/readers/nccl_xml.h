#pragma once

#include "catalogue/device_table.h"
#include "topology/node.h"
#include "topology/readers/xml_file.h"

namespace clustertune {

/// NCCL's and RCCL's topology XML: a dump from a job, or a cloud vendor's file that has only the PCI tree.
Node readNcclXml(const XmlFile& xml, const DeviceTable& devices);

} // namespace clustertune
