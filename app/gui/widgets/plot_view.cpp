#include "gui/widgets/plot_view.h"

#include "gui/language.h"
#include "gui/widgets/theme.h"
#include "gui/widgets/view_export.h"

#include <QTextLayout>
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

/// QCustomPlot draws itself into a buffer at each change of size, also while it is hidden. This draws once, when shown.
class LazyPlot : public QCustomPlot {
public:
    using QCustomPlot::QCustomPlot;

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { setViewport(rect()); }

    void paintEvent(QPaintEvent* /*event*/) override {
        QCPPainter painter(this);
        painter.fillRect(rect(), mBackgroundBrush);
        draw(&painter);
    }
};

/// QCustomPlot wraps no text by itself.
QString wrapped(const Message& message, const QFont& font, int width) {
    const QString text = toQt(message);
    QTextLayout layout(text, font);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        lines << text.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines.join(u'\n');
}

void setUp(QCPAxis* axis, const Plot::Axis& wanted) {
    axis->setScaleType(wanted.logarithmic() ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    axis->setSubTicks(false);
    axis->setNumberPrecision(9);
    if (wanted.scale == Plot::Scale::MessageSize)
        axis->setTicker(QSharedPointer<ByteTicker>::create());
    else
        axis->setTicker(QSharedPointer<QCPAxisTicker>(wanted.logarithmic() ? new QCPAxisTickerLog : new QCPAxisTicker));
}

} // namespace

PlotView::PlotView()
    : m_plot(new LazyPlot(this)),
      m_title(new QCPTextElement(m_plot)),
      m_marker(new QCPItemStraightLine(m_plot)),
      m_save(new QToolButton(this)) {
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->addWidget(m_plot);
    setMinimumHeight(200);

    m_plot->plotLayout()->insertRow(0);
    m_plot->plotLayout()->addElement(0, 0, m_title);
    m_plot->plotLayout()->setRowSpacing(0);
    m_title->setTextFlags(Qt::AlignLeft | Qt::AlignVCenter);
    // Below the plot, where it hides no point.
    m_plot->plotLayout()->addElement(2, 0, m_plot->legend);
    m_plot->plotLayout()->setRowStretchFactor(2, 0.001);
    m_plot->legend->setRowSpacing(-3);
    m_plot->legend->setColumnSpacing(4);
    m_plot->legend->setMargins({12, 0, 4, 0});
    m_plot->plotLayout()->setMargins({0, 0, 0, 4});
    m_plot->legend->setIconSize(20, fontMetrics().height() + 4); // With less, descenders are cut off.
    m_plot->legend->setBorderPen(Qt::NoPen);
    m_plot->legend->setBrush(Qt::NoBrush);
    m_plot->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    m_plot->setLocale(QLocale::c()); // Numbers look as in the tables.
    m_marker->setVisible(false);
    m_save->setText(tr("Save…"));
    m_save->setToolTip(tr("Export as SVG, PDF or PNG, or the numbers as CSV"));
    m_save->setAutoRaise(true);
    m_save->adjustSize();
    m_title->setMargins({12, 5, m_save->width(), 0});

    connect(m_plot, &QCustomPlot::mouseDoubleClick, this, &PlotView::showEverything);
    connect(m_plot, &QCustomPlot::mousePress, this, &PlotView::pickAt);
    connect(m_save, &QToolButton::clicked, this,
            [this] { askToExportView(this, drawPlot(m_shown, textToolsFor(font())), m_shown.table(translate)); });
}

void PlotView::present(Plot plot, const Plot& beside) {
    m_shown = std::move(plot);
    Plot both = m_shown;
    append(both.curves, beside.curves);
    m_across = both.xRange();
    m_up = both.yRange();
    setAccessibleName(toQt(m_shown.title));
    m_plot->setAccessibleName(accessibleName());
    setUp(m_plot->xAxis, m_shown.x);
    setUp(m_plot->yAxis, m_shown.y);
    m_plot->clearGraphs();
    for (const Plot::Curve& curve : m_shown.curves) {
        QCPGraph* graph = m_plot->addGraph();
        graph->setName(toQt(curve.name));
        graph->setLineStyle(curve.style == Plot::Style::Line ? QCPGraph::lsLine : QCPGraph::lsNone);
        if (curve.style != Plot::Style::Line)
            graph->setScatterStyle(curve.style == Plot::Style::Dots ? QCPScatterStyle(QCPScatterStyle::ssDisc, 6)
                                                                    : QCPScatterStyle(QCPScatterStyle::ssCross, 9));
        if (curve.name.empty())
            graph->removeFromLegend();
        for (const Point point : curve.points)
            graph->addData(point.x, point.y);
    }
    applyTheme();
    arrangeTexts();
    showEverything();
}

void PlotView::arrangeTexts() {
    int widest = 0;
    for (const Plot::Curve& curve : m_shown.curves)
        widest = std::max(widest, fontMetrics().horizontalAdvance(toQt(curve.name)));
    constexpr int iconAndGaps = 34;
    m_plot->legend->setVisible(widest > 0);
    m_plot->legend->setWrap(std::max(1, (width() - 16) / (widest + iconAndGaps)));
    m_plot->legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);

    const auto setTitle = [this](const Message& title) {
        m_title->setText(wrapped(title, m_title->font(), width() - m_save->width() - 16));
    };
    setTitle(m_shown.title);
    m_plot->xAxis->setLabel(wrapped(m_shown.x.title, m_plot->xAxis->labelFont(), width() - 80));
    // In a low plot, what the upright axis shows moves into the title.
    const int lineHeight = fontMetrics().height();
    const auto otherLines = static_cast<int>(m_title->text().count(u'\n')) + m_plot->legend->rowCount() + 4;
    const int room = height() - otherLines * lineHeight;
    m_plot->yAxis->ticker()->setTickCount(std::clamp(room / (3 * lineHeight), 2, 5));
    const QString upright = wrapped(m_shown.y.title, m_plot->yAxis->labelFont(), room);
    const bool fits = upright.count(u'\n') < 2 && fontMetrics().size(0, upright).width() <= room;
    m_plot->yAxis->setLabel(fits ? upright : QString());
    if (!fits)
        setTitle(Message::joined({m_shown.title, m_shown.y.title}, " \u2191 "));
}

void PlotView::mark(std::optional<double> x) {
    m_marker->point1->setCoords(x.value_or(1), 1);
    m_marker->point2->setCoords(x.value_or(1), 2);
    m_marker->setVisible(x.has_value());
    m_plot->update();
}

QPoint PlotView::placeOf(Point value) const {
    return QPointF(m_plot->xAxis->coordToPixel(value.x), m_plot->yAxis->coordToPixel(value.y)).toPoint();
}

void PlotView::pickAt(const QMouseEvent* click) {
    int nearest = 12;
    std::optional<size_t> item;
    for (const Plot::Curve& curve : m_shown.curves) {
        for (size_t position = 0; position < curve.items.size(); ++position) {
            if (const int distance = (placeOf(curve.points[position]) - click->pos()).manhattanLength();
                distance < nearest) {
                nearest = distance;
                item = curve.items[position];
            }
        }
    }
    if (item)
        emit picked(*item);
}

void PlotView::zoomIn() {
    zoomBy(1.25);
}

void PlotView::zoomOut() {
    zoomBy(0.8);
}

void PlotView::zoomBy(double factor) {
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis})
        axis->scaleRange(1 / factor);
    m_plot->update();
}

void PlotView::showEverything() {
    m_plot->xAxis->setRange(m_across.low, m_across.high);
    m_plot->yAxis->setRange(m_up.low, m_up.high);
    m_plot->update();
}

void PlotView::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    m_save->move(width() - m_save->width(), 0);
    arrangeTexts();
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
    m_plot->legend->setTextColor(text);
    for (int position = 0; const Plot::Curve& curve : m_shown.curves)
        m_plot->graph(position++)->setPen(penFor(theme, curve.paint, curve.width, curve.dash));
}

void PlotView::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (event->type() != QEvent::PaletteChange)
        return;
    applyTheme();
    m_plot->update();
}

} // namespace clustertune::gui
