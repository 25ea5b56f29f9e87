#pragma once

#include "picture/node/drawing.h"

namespace clustertune {

/// A GPU, a NIC or CXL memory: its name and, as far as the zoom allows, its model, size and address.
void drawCard(Drawing& drawing, ObjectId object, const Rect& frame);

void drawPciSwitch(Drawing& drawing, ObjectId object, const Rect& frame);

} // namespace clustertune
