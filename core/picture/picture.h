#pragma once

#include "base/message.h"
#include "base/object_id.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

/// A drawing as plain shapes, laid out once. The SVG writer and the window only paint it, each with a Theme.
namespace clustertune {

struct Point {
    double x = 0;
    double y = 0;
};

struct Rect {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    double right() const { return x + width; }
    double bottom() const { return y + height; }
    double centreX() const { return x + width / 2; }
};

/// What a shape stands for, which decides its colours.
enum class Role : std::uint8_t {
    Package,
    Numa,
    Cache,
    Core,
    SlowCore,
    ReservedCore,
    PciSwitch,
    Gpu,
    Nic,
    Shared,
    Unused,
    PciLink,
    GpuLink,
    Grid,
    Highlight,
    Fault
};

/// How closely a picture is looked at. From afar repeats fold and names grow; up close there is more to read.
enum class Zoom : std::uint8_t { Far, Near, Close };

inline Zoom zoomAt(double scale) {
    if (scale < 0.8)
        return Zoom::Far;
    return scale < 2.2 ? Zoom::Near : Zoom::Close;
}

/// The zooms at which a shape shows.
struct ZoomRange {
    Zoom from = Zoom::Far;
    Zoom to = Zoom::Close;

    bool has(Zoom zoom) const { return from <= zoom && zoom <= to; }
};

inline constexpr ZoomRange whenFar{Zoom::Far, Zoom::Far};
inline constexpr ZoomRange whenNear{Zoom::Near, Zoom::Near};
inline constexpr ZoomRange whenClose{Zoom::Close, Zoom::Close};
inline constexpr ZoomRange unlessFar{Zoom::Near, Zoom::Close};

struct Paint {
    Role role = Role::Unused;
    std::optional<int> series; ///< A rank or a curve, whose colour replaces that of the role.
};

enum class Dash : std::uint8_t { Solid, Dashed, Dotted };

/// Line and gap in turn, in the units of the picture.
inline std::vector<double> dashLengths(Dash dash) {
    if (dash == Dash::Solid)
        return {};
    return dash == Dash::Dashed ? std::vector{6.0, 3.0} : std::vector{2.0, 3.0};
}

struct Box {
    Rect rect;
    Paint paint;
    std::optional<ObjectId> object;

    ZoomRange zooms;

    double cornerRadius() const {
        if (paint.role == Role::Fault)
            return rect.height / 2;
        return rect.height < 24 ? 2.5 : 5;
    }
};

struct Path {
    /// A cubic Bézier curve from the end of the one before.
    struct Segment {
        Point leaving;
        Point arriving;
        Point end;
    };

    Point start;
    Paint paint;
    double width = 1.2;
    Dash dash = Dash::Solid;
    std::vector<ObjectId> objects; ///< What it connects.
    std::vector<Segment> segments;
    ZoomRange zooms;

    Point end() const { return segments.empty() ? start : segments.back().end; }
    void lineTo(Point point) { segments.push_back({end(), point, point}); }
};

enum class Align : std::uint8_t { Left, Centre, Right };

struct Font {
    double size = 11; ///< In the units of the picture.
    bool bold = false;
    bool muted = false;
};

struct Label {
    std::string text;
    Point anchor; ///< Halfway up the text.
    Align align = Align::Left;
    Font font;
    double width = 0;
    ZoomRange zooms;

    Rect bounds() const {
        const double left = anchor.x - width * static_cast<int>(align) / 2;
        return {left, anchor.y - font.size / 2, width, font.size};
    }
    double baseline() const { return anchor.y + 0.35 * font.size; }
};

/// Painted in this order: boxes, paths, labels.
struct Picture {
    std::string title;
    double width = 0;
    double height = 0;
    std::vector<Box> boxes;
    std::vector<Path> paths;
    std::vector<Label> labels;
};

/// Just what shows at that zoom.
inline Picture seenAt(Zoom zoom, Picture picture) {
    const auto isHidden = [zoom](const auto& shape) { return !shape.zooms.has(zoom); };
    std::erase_if(picture.boxes, isHidden);
    std::erase_if(picture.paths, isHidden);
    std::erase_if(picture.labels, isHidden);
    return picture;
}

/// The caller's language and font.
struct TextTools {
    Translator translate;
    std::function<double(const std::string& text, const Font& font)> measure;
};

/// English, with widths that are estimated for DejaVu Sans, the widest of the usual fonts. Generated files use it, so
/// that they are the same on every machine.
TextTools plainTextTools();

} // namespace clustertune
