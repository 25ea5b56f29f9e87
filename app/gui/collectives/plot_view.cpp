#include "gui/collectives/plot_view.h"

#include "gui/language.h"
#include "gui/widgets/theme.h"

#include <QVBoxLayout>
#include <qcustomplot.h>

namespace clustertune::gui {
namespace {

/// QCustomPlot's own ticker would label 1 MiB as 1.04858e6.
class ByteTicker : public QCPAxisTickerLog {
public:
    ByteTicker() {
        setLogBase(2);
        setSubTickCount(0);
        setTickCount(7);
    }

protected:
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override {
        constexpr double largest = 0x1p60;
        return tick < 1 || tick > largest ? QString() : toQt(formatBytes(static_cast<Bytes>(std::llround(tick))));
    }
};

} // namespace

PlotView::PlotView()
    : m_plot(new QCustomPlot(this)), m_title(new QCPTextElement(m_plot)), m_marker(new QCPItemStraightLine(m_plot)) {
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->addWidget(m_plot);
    setAccessibleName(tr("Plot over message size"));
    setMinimumHeight(200);

    m_plot->plotLayout()->insertRow(0);
    m_plot->plotLayout()->addElement(0, 0, m_title);
    m_plot->plotLayout()->setRowSpacing(0);
    m_title->setMargins({4, 6, 4, 0});
    m_plot->xAxis->setScaleType(QCPAxis::stLogarithmic);
    m_plot->xAxis->setTicker(QSharedPointer<ByteTicker>::create());
    m_plot->yAxis->setSubTicks(false);
    m_plot->yAxis->setNumberPrecision(9);
    m_plot->legend->setVisible(true);
    m_plot->legend->setRowSpacing(-2);
    m_plot->legend->setWrap(6);
    // Curves rise to the right, which leaves this corner free.
    m_plot->axisRect()->insetLayout()->setInsetAlignment(0, Qt::AlignTop | Qt::AlignLeft);
    m_plot->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    m_marker->setVisible(false);
    connect(m_plot, &QCustomPlot::mouseDoubleClick, this, &PlotView::showEverything);
}

void PlotView::present(Plot plot, const Plot& beside) {
    m_shown = std::move(plot);
    Plot both = beside;
    append(both.curves, m_shown.curves);
    m_range = both.range();
    m_plot->yAxis->setScaleType(m_shown.logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    m_plot->yAxis->setTicker(
        QSharedPointer<QCPAxisTicker>(m_shown.logarithmic ? new QCPAxisTickerLog : new QCPAxisTicker));
    m_title->setText(toQt(m_shown.title));
    m_plot->xAxis->setLabel(toQt(m_shown.xTitle));
    m_plot->yAxis->setLabel(toQt(m_shown.yTitle));
    m_plot->clearGraphs();
    for (const Plot::Curve& curve : m_shown.curves) {
        QCPGraph* graph = m_plot->addGraph();
        graph->setName(toQt(curve.name));
        for (const Point point : curve.points)
            graph->addData(point.x, point.y);
    }
    applyTheme();
    showEverything();
}

void PlotView::mark(std::optional<Bytes> size) {
    const auto x = static_cast<double>(size.value_or(1));
    m_marker->point1->setCoords(x, 0);
    m_marker->point2->setCoords(x, 1);
    m_marker->setVisible(size.has_value());
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void PlotView::showEverything() {
    m_plot->rescaleAxes();
    if (m_shown.logarithmic)
        m_plot->yAxis->setRange(m_range.first / 1.5, m_range.second * 1.5);
    else
        m_plot->yAxis->setRange(0, m_range.second * 1.06);
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void PlotView::applyTheme() {
    const Theme theme = themeOf(palette());
    const QColor text(theme.text);
    QFont bold = font();
    bold.setBold(true);
    m_plot->setBackground(QColor(theme.background));
    m_title->setTextColor(text);
    m_title->setFont(bold);
    m_marker->setPen(QPen(text, 1));
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        axis->setBasePen(penFor(theme, {Role::PciLink}, 1, Dash::Solid));
        axis->setTickPen(axis->basePen());
        axis->grid()->setPen(penFor(theme, {Role::Grid}, 1, Dash::Solid));
        axis->grid()->setZeroLinePen(Qt::NoPen);
        axis->setTickLabelColor(text);
        axis->setLabelColor(text);
    }
    m_plot->legend->setBrush(QColor(theme.background));
    m_plot->legend->setBorderPen(m_plot->xAxis->grid()->pen());
    m_plot->legend->setTextColor(text);
    for (int position = 0; const Plot::Curve& curve : m_shown.curves)
        m_plot->graph(position++)->setPen(penFor(theme, curve.paint, curve.width, curve.dash));
}

void PlotView::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (event->type() != QEvent::PaletteChange)
        return;
    applyTheme();
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

} // namespace clustertune::gui
