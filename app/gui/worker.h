#pragma once

#include "base/message.h"

#include <QObject>
#include <QThreadPool>

#include <stop_token>

namespace clustertune::gui {

/// Gives why the work failed, or nothing.
Message attempt(const std::function<void()>& work);

/// Runs tasks off the UI thread, one after another. Declare it last, so that it ends before what its tasks use.
class Worker : public QObject {
    Q_OBJECT

public:
    /// What a task leaves for the UI thread to do.
    using Sequel = std::function<void()>;
    using Progress = std::function<void(const Message& stage)>;

    Worker();
    ~Worker() override;

    bool isBusy() const { return m_busy; }
    /// Cancels the calculation before it, whose sequel then never runs.
    void calculate(std::function<Sequel(const std::stop_token&, const Progress&)> task);
    /// For work that must not be dropped. The task gives a report of what it wrote.
    void write(std::function<Message()> task);

signals:
    /// With an empty text when the work is over.
    void progressed(const QString& stage);
    void calculationFailed(const QString& reason);
    void writingFailed(const QString& reason);
    void wrote(const QString& report);

private:
    std::stop_source m_stop;
    bool m_busy = false;
    QThreadPool m_thread;
};

} // namespace clustertune::gui
