#include "notices.h"

#include <QTimer>

Notices::Notices(QObject *parent)
    : KeyedListModel({"topic", "message", "problem", "path"}, parent)
{
}

void Notices::showProblem(const QString &topic, const QString &message)
{
    if (message.isEmpty())
        dismiss(topic);
    else
        show(topic, message, true, {});
}

void Notices::showNews(const QString &topic, const QString &message, const QString &path)
{
    show(topic, message, false, path);
    QTimer::singleShot(std::chrono::seconds(path.isEmpty() ? 3 : 12), this, [this, topic, message] {
        if (value(rowOfKey(topic), "message") == message)
            dismiss(topic);
    });
}

void Notices::showWork(const QString &topic, const QString &message)
{
    show(topic, message, false, {});
}

void Notices::dismiss(const QString &topic)
{
    m_notices.removeIf([&](const Row &notice) { return notice.key == topic; });
    setRows(m_notices);
}

void Notices::show(const QString &topic, const QString &message, bool isProblem,
                   const QString &path)
{
    const Row notice{topic, {topic, message, isProblem, path}};
    if (const int row = rowOfKey(topic); row >= 0)
        m_notices[row] = notice;
    else
        m_notices.append(notice);
    setRows(m_notices);
}
