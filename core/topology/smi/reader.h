#pragma once

#include "topology/node.h"
#include "topology/smi/table.h"

namespace clustertune::smi {

/// A node with the simplest PCI tree that gives this matrix.
Node nodeOf(const Table& table);

} // namespace clustertune::smi
