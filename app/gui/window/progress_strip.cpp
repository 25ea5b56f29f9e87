#include "gui/window/progress_strip.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QToolButton>

namespace clustertune::gui {

ProgressStrip::ProgressStrip(Worker& worker) {
    auto* bar = new QProgressBar;
    bar->setAccessibleName(tr("Progress"));
    bar->setRange(0, 0);
    bar->setFixedSize(8 * fontMetrics().height(), fontMetrics().height());
    auto* cancel = new QToolButton;
    cancel->setText(tr("Cancel"));
    cancel->setShortcut(Qt::Key_Escape);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 2, 4, 2);
    row->setSpacing(6);
    row->addWidget(bar);
    row->addWidget(m_stage, 1);
    row->addWidget(cancel);
    hide();

    m_delay.setSingleShot(true);
    m_delay.setInterval(250);
    connect(&m_delay, &QTimer::timeout, this, &QWidget::show);
    connect(&worker, &Worker::progressed, this, &ProgressStrip::follow);
    connect(cancel, &QToolButton::clicked, &worker, &Worker::cancel);
}

void ProgressStrip::follow(const QString& stage) {
    m_stage->setText(stage);
    if (stage.isEmpty()) {
        m_delay.stop();
        hide();
    } else if (!m_delay.isActive()) {
        m_delay.start();
    }
}

} // namespace clustertune::gui
