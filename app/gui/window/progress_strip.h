#pragma once

#include "gui/worker.h"

#include <QLabel>
#include <QTimer>

namespace clustertune::gui {

/// What a worker is doing, with a button that cancels it. It shows only for work that takes a while.
class ProgressStrip : public QWidget {
    Q_OBJECT

public:
    explicit ProgressStrip(Worker& worker);

private:
    void follow(const QString& stage);

    QLabel* m_stage = new QLabel;
    QTimer m_delay;
};

} // namespace clustertune::gui
