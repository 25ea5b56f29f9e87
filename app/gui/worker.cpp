#include "gui/worker.h"

#include "base/error.h"
#include "gui/language.h"

#include <QCoreApplication>

namespace clustertune::gui {

Message attempt(const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const InputError& error) {
        return error.message();
    } catch (const Cancelled&) {
        return msg("Cancelled. Nothing was written.");
    } catch (const std::bad_alloc&) {
        return msg("There is not enough memory for this input.");
    } catch (const std::exception& error) {
        return msg("Internal fault: {reason}").with("reason", error.what());
    }
}

Worker::Worker(QObject* owner) : QObject(owner), m_thread([this](const std::stop_token& ending) { work(ending); }) {}

Worker::~Worker() {
    m_stop.request_stop();
}

void Worker::start(std::function<void()> task) {
    const std::scoped_lock lock(m_mutex);
    m_tasks.push_back(std::move(task));
    m_arrived.notify_one();
}

void Worker::work(const std::stop_token& ending) {
    std::unique_lock lock(m_mutex);
    while (m_arrived.wait(lock, ending, [this] { return !m_tasks.empty(); })) {
        Queue tasks = std::exchange(m_tasks, {});
        lock.unlock();
        for (; !tasks.empty(); tasks.pop_front())
            tasks.front()();
        lock.lock();
    }
}

void Worker::deliver(Sequel sequel) {
    const std::scoped_lock lock(m_mutex);
    m_sequels.push_back(std::move(sequel));
    QCoreApplication::postEvent(this, new QEvent(QEvent::User));
}

void Worker::customEvent(QEvent* /*event*/) {
    std::unique_lock lock(m_mutex);
    const Sequel sequel = std::move(m_sequels.front());
    m_sequels.pop_front();
    lock.unlock();
    sequel();
}

void Worker::announceWriting() {
    if (!m_calculating)
        emit progressed(m_writings > 0 ? tr("Preparing the files") : QString());
}

void Worker::calculate(std::function<Sequel(const std::stop_token&, const Progress&)> task) {
    m_stop.request_stop();
    m_stop = {};
    m_calculating = true;
    start([this, task = std::move(task), stop = m_stop.get_token()] {
        // The token is looked at again on the UI thread, since a newer task may come in between.
        const auto deliverIfWanted = [&](Sequel action) {
            deliver([stop, action = std::move(action)] {
                if (!stop.stop_requested())
                    action();
            });
        };
        Sequel sequel;
        const Message failure = attempt([&] {
            throwIfCancelled(stop);
            sequel = task(
                stop, [&](const Message& stage) { deliverIfWanted([this, stage] { emit progressed(toQt(stage)); }); });
        });
        deliverIfWanted([this, sequel = std::move(sequel), failure] {
            m_calculating = false;
            announceWriting();
            if (sequel)
                sequel();
            else
                emit calculationFailed(toQt(failure));
        });
    });
}

void Worker::cancel() {
    std::exchange(m_writingStop, {}).request_stop();
    if (!std::exchange(m_calculating, false))
        return;
    m_stop.request_stop();
    announceWriting();
    emit calculationFailed(tr("Cancelled. The last result stays."));
}

void Worker::write(std::function<Message()> task, Sequel then) {
    ++m_writings;
    announceWriting();
    start([this, task = std::move(task), then = std::move(then)] {
        Message report;
        const Message failure = attempt([&] { report = task(); });
        deliver([this, report, failure, then] {
            --m_writings;
            announceWriting();
            if (!failure.empty()) {
                emit writingFailed(toQt(failure));
                return;
            }
            if (!report.empty())
                emit wrote(toQt(report));
            if (then)
                then();
        });
    });
}

} // namespace clustertune::gui
