#pragma once

#include "picture/picture.h"

namespace clustertune {

inline constexpr Font titleFont{15, true};
inline constexpr Font nameFont{11, true};
inline constexpr Font plainFont{11};
inline constexpr Font smallFont{9};
inline constexpr Font mutedFont{9, false, true};
inline constexpr Font farFont{18, true};

/// One entry of a legend: a sample of a line or of a box, and what it means.
struct LegendEntry {
    Message text;
    Paint paint;
    std::optional<double> lineWidth; ///< Nothing for a box.
    Dash dash = Dash::Solid;
};

/// Collects the shapes of a picture, and fits text into the room that it has.
class Canvas {
public:
    explicit Canvas(TextTools tools) : m_tools(std::move(tools)) {}

    double widthOf(const Message& text, const Font& font) const;

    /// What `draw` adds shows only at these zooms.
    void only(ZoomRange zooms, const std::function<void()>& draw);

    void add(Box box);
    void add(Path path);
    void line(Point from, Point to, Path style);
    /// Text that is wider than `room` is cut and ends in an ellipsis.
    void write(const Message& text, Point anchor, Align align, const Font& font, double room);
    /// In a smaller size where that makes it fit, down to half.
    void writeFitted(const Message& text, Point anchor, Align align, Font font, double room);
    /// Flows the entries into rows within `area`, whose height does not matter. Gives the bottom.
    double legend(const std::vector<LegendEntry>& entries, const Rect& area, double fontSize = 10);

    std::optional<Rect> frameOf(ObjectId object) const;
    std::vector<Path>& paths() { return m_picture.paths; }

    Picture finish(const Message& title, double width, double height) &&;

private:
    TextTools m_tools;
    Picture m_picture;
    ZoomRange m_zooms;
};

} // namespace clustertune
