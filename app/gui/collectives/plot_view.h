#pragma once

#include "picture/plot.h"

#include <QWidget>

class QCustomPlot;
class QCPItemStraightLine;
class QCPTextElement;

namespace clustertune::gui {

/// A Plot in QCustomPlot, whose large header only this class includes. The wheel zooms, dragging pans, and a double
/// click shows everything again.
class PlotView : public QWidget {
    Q_OBJECT

public:
    PlotView();

    /// The axis also spans `beside`, so that two plots can have one scale.
    void present(Plot plot, const Plot& beside);
    /// A vertical line at one message size, or none.
    void mark(std::optional<Bytes> size);

protected:
    void changeEvent(QEvent* event) override;

private:
    void applyTheme();
    void showEverything();

    QCustomPlot* m_plot;
    QCPTextElement* m_title;
    QCPItemStraightLine* m_marker;
    Plot m_shown;
    std::pair<double, double> m_range;
};

} // namespace clustertune::gui
