#include "gui/widgets/theme.h"

#include <QApplication>

namespace clustertune::gui {
namespace {

QPalette paletteOn(QColor window, QColor base, QColor text) {
    QPalette palette(window, window);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, QColor(colours::grey));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, base.lightness() > 127 ? base.darker(104) : base.lighter(125));
    palette.setColor(QPalette::PlaceholderText, QColor(colours::grey));
    palette.setColor(QPalette::Highlight, QColor(colours::blue));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::ToolTipText, text);
    return palette;
}

} // namespace

void applyColourScheme(ColourScheme scheme) {
    if (scheme != ColourScheme::Dark) {
        QApplication::setPalette(scheme == ColourScheme::Light ? paletteOn(0xefefef, 0xffffff, 0x1c2026) : QPalette());
        return;
    }
    QPalette dark = paletteOn(0x303238, 0x202124, 0xe8eaed);
    QApplication::setPalette(dark);
    // Qt outlines a check box in a darker shade of this, which would vanish.
    dark.setColor(QPalette::Window, 0xb0b4ba);
    QApplication::setPalette(dark, "QCheckBox");
}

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
