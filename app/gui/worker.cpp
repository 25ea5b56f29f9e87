#include "gui/worker.h"

#include "base/error.h"
#include "gui/language.h"

namespace clustertune::gui {

Message attempt(const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const InputError& error) {
        return error.message();
    } catch (const std::exception& error) {
        return msg("Internal fault: {reason}").with("reason", error.what());
    }
}

Worker::Worker() {
    m_thread.setMaxThreadCount(1);
}

Worker::~Worker() {
    m_stop.request_stop();
}

void Worker::calculate(std::function<Sequel(const std::stop_token&, const Progress&)> task) {
    m_stop.request_stop();
    m_stop = {};
    m_busy = true;
    m_thread.start([this, task = std::move(task), stop = m_stop.get_token()] {
        // The token is looked at again on the UI thread, since a newer task may come in between.
        const auto deliver = [&](const auto& action) {
            QMetaObject::invokeMethod(this, [stop, action] {
                if (!stop.stop_requested())
                    action();
            });
        };
        Sequel sequel;
        const Message failure = attempt([&] {
            throwIfCancelled(stop);
            sequel =
                task(stop, [&](const Message& stage) { deliver([this, stage] { emit progressed(toQt(stage)); }); });
        });
        deliver([this, sequel, failure] {
            m_busy = false;
            emit progressed({});
            if (sequel)
                sequel();
            else
                emit calculationFailed(toQt(failure));
        });
    });
}

void Worker::write(std::function<Message()> task) {
    m_thread.start([this, task = std::move(task)] {
        Message report;
        const Message failure = attempt([&] { report = task(); });
        QMetaObject::invokeMethod(this, [this, report, failure] {
            if (failure.empty())
                emit wrote(toQt(report));
            else
                emit writingFailed(toQt(failure));
        });
    });
}

} // namespace clustertune::gui
