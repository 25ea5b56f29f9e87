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

    /// The axis reaches `leastPeak` too, so that two plots can have one scale.
    void present(Plot plot, double leastPeak);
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
    double m_peak = 0;
};

} // namespace clustertune::gui
