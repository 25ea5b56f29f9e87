#pragma once

#include "picture/node/drawing.h"
#include "topology/outline.h"

namespace clustertune {

/// The heights at which devices are drawn, the same across the whole node.
struct DeviceRows {
    double switches = 0; ///< The first level.
    double nics = 0;
    double gpus = 0;
    double bottom = 0;

    /// For trees that hang on NUMA nodes whose package ends at `top`.
    static DeviceRows below(double top, const Node& node, const DeviceTrees& trees);
};

/// Everything that hangs on one NUMA node. Each switch is a bar over what is below it. NICs and GPUs have a row each,
/// and a GPU's link passes between the NICs, which makes the picture half as wide as one row would.
class DeviceGroup {
public:
    explicit DeviceGroup(const std::vector<Outline>& roots);

    double width() const { return m_width; }
    /// `source` is the box of the NUMA node, and `left` where the group starts.
    void draw(Drawing& drawing, const Box& source, double left, const DeviceRows& rows) const;

private:
    struct Placed {
        ObjectId object;
        double left = 0;
        double right = 0;
        std::vector<Placed> children;

        double centre() const { return (left + right) / 2; }
    };

    Placed place(const Outline& part);
    static void drawPart(Drawing& drawing, const Placed& part, double left, int level, const DeviceRows& rows,
                         Path uplink);

    std::vector<Placed> m_roots;
    double m_width = 0;
    double m_nextNicLeft = 0;
    double m_nextGpuLeft = 0;
    double m_nextCentre = 0;
};

} // namespace clustertune
