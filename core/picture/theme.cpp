#include "picture/theme.h"

#include <array>
#include <cmath>

namespace clustertune {
namespace {

using namespace colours;

// A violet and a darker yellow stand for the set's black and yellow, which vanish on one ground or the other.
constexpr std::array<Colour, 8> seriesColours{blue, vermilion, green, 0xcc79a7, 0x56b4e9, orange, 0x7b61c9, 0x9c9400};

Colour mix(Colour ground, Colour paint, double share) {
    Colour mixed = 0;
    for (const unsigned shift : {0U, 8U, 16U})
        mixed |= static_cast<Colour>(std::lround(std::lerp((ground >> shift) & 0xffU, (paint >> shift) & 0xffU, share)))
                 << shift;
    return mixed;
}

} // namespace

Colour Theme::stroke(const Paint& paint) const {
    if (paint.series)
        return seriesColours[*paint.series % seriesColours.size()];
    switch (paint.role) {
    case Role::Gpu:
    case Role::GpuLink: return green;
    case Role::Nic: return orange;
    case Role::Fault: return vermilion;
    case Role::SlowCore: return mix(background, green, 0.6);
    case Role::Numa: return mix(background, blue, 0.55);
    case Role::Shared:
    case Role::PciSwitch:
    case Role::PciLink: return mix(background, text, 0.5);
    case Role::Package:
    case Role::Core:
    case Role::ReservedCore:
    case Role::Unused: return mix(background, text, 0.28);
    case Role::Highlight: return mix(background, text, 0.2);
    case Role::Cache:
    case Role::Grid: break;
    }
    return mix(background, text, 0.12);
}

Colour Theme::fill(const Paint& paint) const {
    if (paint.series)
        return mix(background, stroke(paint), 0.36);
    switch (paint.role) {
    case Role::Gpu:
    case Role::GpuLink:
    case Role::Nic: return mix(background, stroke(paint), 0.17);
    case Role::Numa: return mix(background, blue, 0.07);
    case Role::Cache:
    case Role::Shared:
    case Role::PciSwitch: return mix(background, text, 0.11);
    case Role::Core: return background;
    case Role::SlowCore: return mix(background, green, 0.12);
    case Role::ReservedCore: return mix(background, text, 0.3);
    case Role::Fault: return mix(background, vermilion, 0.65);
    default: return mix(background, text, 0.035);
    }
}

Colour Theme::heat(double warmth) const {
    return mix(background, green, 0.04 + 0.66 * warmth);
}

Colour Theme::textColour(const Font& font) const {
    return font.muted ? mix(background, text, 0.72) : text;
}

} // namespace clustertune
