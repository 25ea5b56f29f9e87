#pragma once

#include "picture/picture.h"

namespace clustertune {

inline constexpr Font titleFont{15, true};
inline constexpr Font nameFont{11, true};
inline constexpr Font plainFont{11};
inline constexpr Font smallFont{9};
inline constexpr Font mutedFont{9, false, true};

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

    void add(const Box& box) { m_picture.boxes.push_back(box); }
    void add(Path path) { m_picture.paths.push_back(std::move(path)); }
    void line(Point from, Point to, Path style);
    /// Text that is wider than `room` is cut and ends in an ellipsis.
    void write(const Message& text, Point anchor, Align align, const Font& font, double room, int foldLevel = 0);
    /// Flows the entries into rows within `area`, whose height does not matter. Gives the bottom.
    double legend(const std::vector<LegendEntry>& entries, const Rect& area);

    Picture finish(const Message& title, double width, double height) &&;

private:
    TextTools m_tools;
    Picture m_picture;
};

} // namespace clustertune
