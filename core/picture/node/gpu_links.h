#pragma once

#include "picture/node/drawing.h"

namespace clustertune {

/// Arcs between directly linked GPUs, and a bar for the NVSwitch, below the row of GPUs that ends at `top`.
/// Gives the new bottom of the picture.
double drawGpuLinks(Drawing& drawing, double top);

} // namespace clustertune
