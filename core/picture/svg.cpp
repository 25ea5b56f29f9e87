#include "picture/svg.h"

#include "base/quoting.h"
#include "base/units.h"

#include <fmt/format.h>

namespace clustertune {
namespace {

std::string pointText(Point point) {
    return formatNumber(point.x) + " " + formatNumber(point.y);
}

std::string boxElement(const Box& box, const Theme& theme) {
    const Rect& rect = box.rect;
    return fmt::format(R"(<rect x="{}" y="{}" width="{}" height="{}" rx="{}" fill="#{:06x}" stroke="#{:06x}"/>)",
                       formatNumber(rect.x), formatNumber(rect.y), formatNumber(rect.width), formatNumber(rect.height),
                       formatNumber(box.cornerRadius()), theme.fill(box.paint), theme.stroke(box.paint));
}

std::string pathElement(const Path& path, const Theme& theme) {
    std::string steps = "M" + pointText(path.start);
    for (const Path::Segment& segment : path.segments)
        steps +=
            fmt::format("C{} {} {}", pointText(segment.leaving), pointText(segment.arriving), pointText(segment.end));
    const auto dashes = dashLengths(path.dash);
    return fmt::format(R"(<path d="{}" fill="none" stroke="#{:06x}" stroke-width="{}" stroke-linejoin="round"{}/>)",
                       steps, theme.stroke(path.paint), formatNumber(path.width),
                       dashes.empty() ? "" : fmt::format(R"( stroke-dasharray="{}")", fmt::join(dashes, " ")));
}

std::string labelElement(const Label& label, const Theme& theme) {
    constexpr std::array anchors{"start", "middle", "end"};
    return fmt::format(R"(<text x="{}" y="{}" font-size="{}" text-anchor="{}" fill="#{:06x}"{}>{}</text>)",
                       formatNumber(label.anchor.x), formatNumber(label.baseline()), formatNumber(label.font.size),
                       anchors[static_cast<size_t>(label.align)], theme.textColour(label.font),
                       label.font.bold ? R"( font-weight="bold")" : "", markupText(label.text));
}

} // namespace

std::string toSvg(Picture picture, const Theme& theme) {
    picture = seenAt(Zoom::Near, std::move(picture));
    std::string svg = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" role="img" font-family="DejaVu Sans, Verdana, sans-serif">)"
        "\n<title>{2}</title>\n"
        R"(<rect width="{0}" height="{1}" fill="#{3:06x}"/>)"
        "\n",
        formatNumber(picture.width, 0), formatNumber(picture.height, 0), markupText(picture.title), theme.background);
    for (const Box& box : picture.boxes)
        svg += boxElement(box, theme) + '\n';
    for (const Path& path : picture.paths)
        svg += pathElement(path, theme) + '\n';
    for (const Label& label : picture.labels)
        svg += labelElement(label, theme) + '\n';
    return svg + "</svg>\n";
}

} // namespace clustertune
