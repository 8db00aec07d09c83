#include "scripthost.h"

#include <QDeadlineTimer>

namespace hud {

ScriptHost::ScriptHost(std::function<ScriptStart()> present, QObject *parent)
    : QObject(parent)
    , m_present(std::move(present))
{
    m_watchdog.setSingleShot(true);
    m_watchdog.setInterval(250ms);
    connect(&m_watchdog, &QTimer::timeout, this, &ScriptHost::collect);
}

bool ScriptHost::hasStopped() const
{
    return std::any_of(m_threads.begin(), m_threads.end(), std::mem_fn(&ScriptThread::isStopped));
}

void ScriptHost::setFiles(const QList<ScriptFile> &files)
{
    const auto wake = [this] {
        if (!m_isWoken.exchange(true))
            QMetaObject::invokeMethod(this, &ScriptHost::collect, Qt::QueuedConnection);
    };
    for (auto &thread : std::exchange(m_threads, {})) {
        if (files.contains(thread->file())) {
            m_threads.push_back(std::move(thread));
        } else {
            withdraw(*thread);
            thread->post(&Script::finish);
            m_ending.push_back(std::move(thread));
        }
    }
    for (const ScriptFile &file : files) {
        const auto runsIt = [&](const auto &thread) { return thread->file() == file; };
        if (std::none_of(m_threads.begin(), m_threads.end(), runsIt))
            start(*m_threads.emplace_back(std::make_unique<ScriptThread>(file, wake)));
    }
    watch();
}

void ScriptHost::setSetting(const ScriptSetting &setting)
{
    m_setting = setting;
    post([setting](Script &script) { script.adopt(setting); });
}

void ScriptHost::restart()
{
    for (const auto &thread : m_threads) {
        withdraw(*thread);
        start(*thread);
    }
    watch();
}

void ScriptHost::post(const ScriptThread::Job &job, qsizetype bytes)
{
    for (const auto &thread : m_threads)
        thread->post(job, bytes);
    watch();
}

void ScriptHost::advanceTo(Moment moment)
{
    post([moment](Script &script) { script.advanceTo(moment); });
}

void ScriptHost::finish()
{
    post(&Script::finish);
    const QDeadlineTimer limit(1s);
    for (const auto &thread : m_threads) {
        while (thread->isBusy() && !limit.hasExpired()) {
            thread->wait();
            collect();
        }
    }
    m_threads.clear();
}

std::optional<Moment> ScriptHost::nextDue() const
{
    std::optional<Moment> first;
    for (const auto &thread : m_threads) {
        if (const std::optional<Moment> due = thread->nextDue())
            first = std::min(*due, first.value_or(*due));
    }
    return first;
}

void ScriptHost::start(ScriptThread &thread)
{
    thread.start(m_setting, [code = thread.file().code, start = m_present()](Script &script) {
        script.load(code, start);
    });
}

void ScriptHost::withdraw(const ScriptThread &thread)
{
    Q_EMIT produced({{{}, ScriptAction{thread.file().name, {}, ScriptAction::Withdraw()}}});
}

void ScriptHost::collect()
{
    m_isWoken = false;
    QList<ScriptOutput> outputs;
    // One that has been replaced may still log, but its actions would undo its successor's.
    for (const auto &thread : m_ending)
        outputs += thread->take();
    outputs.removeIf([](const ScriptOutput &output) { return !output.log(); });
    std::erase_if(m_ending, [](const auto &thread) { return !thread->isBusy(); });
    for (const auto &thread : m_threads)
        outputs += thread->take();
    if (!outputs.isEmpty())
        Q_EMIT produced(outputs);
    Q_EMIT collected();

    const auto isBusy = [](const auto &thread) { return thread->isBusy(); };
    if (!m_ending.empty() || std::any_of(m_threads.begin(), m_threads.end(), isBusy))
        watch();
}

void ScriptHost::watch()
{
    if (!m_watchdog.isActive() && !(m_threads.empty() && m_ending.empty()))
        m_watchdog.start();
}

} // namespace hud
