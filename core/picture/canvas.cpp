#include "picture/canvas.h"

#include "base/text.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace clustertune {
namespace {

/// In units of the font size.
double estimatedWidth(std::string_view character) {
    if (character.size() > 1)
        return character.size() == 2 ? 0.7 : 1.0;
    const char c = character.front();
    const auto isOneOf = [c](std::string_view set) { return set.find(c) != std::string_view::npos; };
    if (isOneOf(" .,:;'|!ijlIJ"))
        return 0.32;
    if (isOneOf("-/()[]frt"))
        return 0.4;
    if (isOneOf("mwMW@%#&+=<>"))
        return 0.92;
    if (isOneOf("_cksvxyz"))
        return 0.57;
    return c >= 'A' && c <= 'Z' ? 0.71 : 0.64;
}

} // namespace

TextTools plainTextTools() {
    return {{}, [](const std::string& text, const Font& font) {
                double width = 0;
                for (const std::string_view character : characters(text))
                    width += estimatedWidth(character);
                return width * font.size * (font.bold ? 1.13 : 1);
            }};
}

double Canvas::widthOf(const Message& text, const Font& font) const {
    return m_tools.measure(text.render(m_tools.translate), font);
}

void Canvas::only(ZoomRange zooms, const std::function<void()>& draw) {
    const ZoomRange outer = std::exchange(m_zooms, zooms);
    draw();
    m_zooms = outer;
}

void Canvas::add(Box box) {
    box.zooms = m_zooms;
    m_picture.boxes.push_back(box);
}

void Canvas::add(Path path) {
    path.zooms = m_zooms;
    m_picture.paths.push_back(std::move(path));
}

void Canvas::line(Point from, Point to, Path style) {
    style.start = from;
    style.lineTo(to);
    add(std::move(style));
}

void Canvas::write(const Message& text, Point anchor, Align align, const Font& font, double room) {
    std::string shown = text.render(m_tools.translate);
    if (m_tools.measure(shown, font) > room) {
        const std::vector<std::string_view> parts = characters(shown);
        const auto upTo = [&](std::string_view last) {
            return std::string(shown.c_str(), std::to_address(last.end())) + "…";
        };
        const auto tooLong = std::ranges::partition_point(
            parts, [&](std::string_view last) { return m_tools.measure(upTo(last), font) <= room; });
        shown = tooLong == parts.begin() ? "" : upTo(*std::prev(tooLong));
    }
    if (!shown.empty())
        m_picture.labels.push_back({shown, anchor, align, font, m_tools.measure(shown, font), m_zooms});
}

void Canvas::writeFitted(const Message& text, Point anchor, Align align, Font font, double room) {
    if (const double width = widthOf(text, font); width > room)
        font.size = std::floor(font.size * std::max(0.5, room / width));
    write(text, anchor, align, font, room);
}

std::optional<Rect> Canvas::frameOf(ObjectId object) const {
    const Box* found = findFirst(m_picture.boxes, [&](const Box& box) { return box.object == object; });
    return found ? std::optional(found->rect) : std::nullopt;
}

double Canvas::legend(const std::vector<LegendEntry>& entries, const Rect& area, double fontSize) {
    const double rowHeight = fontSize + 7;
    constexpr double sampleWidth = 22;
    constexpr double textStart = sampleWidth + 6;
    const Font font{fontSize};
    Point at{area.x, area.y + rowHeight / 2};
    for (const LegendEntry& entry : entries) {
        const double width = textStart + widthOf(entry.text, font);
        if (at.x > area.x && at.x + width > area.right())
            at = {area.x, at.y + rowHeight};
        if (entry.lineWidth)
            line(at, {at.x + sampleWidth, at.y}, {.paint = entry.paint, .width = *entry.lineWidth, .dash = entry.dash});
        else
            add(Box{{at.x, at.y - 6, sampleWidth, 12}, entry.paint});
        write(entry.text, {at.x + textStart, at.y}, Align::Left, font, area.width - textStart);
        at.x += width + 18;
    }
    return entries.empty() ? area.y : at.y + rowHeight / 2;
}

Picture Canvas::finish(const Message& title, double width, double height) && {
    m_picture.title = title.render(m_tools.translate);
    m_picture.width = width;
    m_picture.height = height;
    return std::move(m_picture);
}

} // namespace clustertune
