#pragma once

#include "picture/plot.h"

#include <QToolButton>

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

    /// The axes also span `beside`, so that two plots can have one scale.
    void present(Plot plot, const Plot& beside = {});
    const Plot& plot() const { return m_shown; }
    /// A vertical line, or none.
    void mark(std::optional<double> x);
    void zoomIn();
    void zoomOut();
    void showEverything();
    /// Where a value lies in this widget.
    QPoint placeOf(Point value) const;

signals:
    /// The item of a point.
    void picked(size_t item);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void zoomBy(double factor);
    void applyTheme();
    void arrangeTexts();
    void pickAt(const QMouseEvent* click);

    QCustomPlot* m_plot;
    QCPTextElement* m_title;
    QCPItemStraightLine* m_marker;
    QToolButton* m_save;
    Plot m_shown;
    Plot::Range m_across;
    Plot::Range m_up;
};

} // namespace clustertune::gui
