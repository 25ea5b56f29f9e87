#include "gui/widgets/theme.h"

namespace clustertune::gui {

Theme themeOf(const QPalette& palette) {
    constexpr QRgb withoutAlpha = 0xffffff;
    return {palette.color(QPalette::Base).rgb() & withoutAlpha, palette.color(QPalette::Text).rgb() & withoutAlpha};
}

QPen penFor(const Theme& theme, const Paint& paint, double width, Dash dash) {
    QPen pen(QColor(theme.stroke(paint)), width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    QList<qreal> pattern;
    for (const double length : dashLengths(dash))
        pattern.append(length / width); // Qt counts in pen widths.
    if (!pattern.isEmpty())
        pen.setDashPattern(pattern);
    return pen;
}

} // namespace clustertune::gui
