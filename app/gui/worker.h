#pragma once

#include "base/message.h"

#include <QObject>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace clustertune::gui {

/// Gives why the work failed, or nothing.
Message attempt(const std::function<void()>& work);

/// Runs tasks off the UI thread, one after another. Declare it last, so that it ends before what its tasks use.
/// All hand-overs go through one std::mutex and not through Qt, whose own locks ThreadSanitizer cannot see.
class Worker : public QObject {
    Q_OBJECT

public:
    /// What a task leaves for the UI thread to do.
    using Sequel = std::function<void()>;
    using Progress = std::function<void(const Message& stage)>;

    explicit Worker(QObject* owner);
    /// Cancels the calculation, and finishes all writing.
    ~Worker() override;

    bool isCalculating() const { return m_calculating; }
    bool isIdle() const { return !m_calculating && m_writings == 0; }
    /// Cancels the calculation before it, whose sequel then never runs.
    void calculate(std::function<Sequel(const std::stop_token&, const Progress&)> task);
    /// Drops the calculation, and asks the writings to stop.
    void cancel();
    /// For work that must not be dropped. The task gives a report of what it wrote, and `then` follows if it succeeded.
    void write(std::function<Message()> task, Sequel then = {});
    /// For a writing that works long before it touches a file. Only cancel() stops it.
    std::stop_token writingStop() const { return m_writingStop.get_token(); }

signals:
    /// With an empty text when the work is over.
    void progressed(const QString& stage);
    void calculationFailed(const QString& reason);
    void writingFailed(const QString& reason);
    void wrote(const QString& report);

protected:
    void customEvent(QEvent* event) override;

private:
    using Queue = std::deque<std::function<void()>>;

    void start(std::function<void()> task);
    void deliver(Sequel sequel);
    void announceWriting();
    void work(const std::stop_token& ending);

    std::stop_source m_stop;
    std::stop_source m_writingStop;
    bool m_calculating = false;
    int m_writings = 0;
    std::mutex m_mutex;
    std::condition_variable_any m_arrived;
    Queue m_tasks;
    Queue m_sequels;
    std::jthread m_thread;
};

} // namespace clustertune::gui
