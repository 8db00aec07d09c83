#pragma once

#include "models/keyedlistmodel.h"

/// What the window has to tell the user. A problem stays until it is over or dismissed; news goes
/// by itself.
///
/// Roles: `topic`, `message`, `problem`, and `path` (a recording that the notice offers to open).
class Notices : public KeyedListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongs to the Session")

public:
    explicit Notices(QObject *parent = nullptr);

    /// Each replaces the earlier notice on its topic. An empty problem only ends that one.
    void showProblem(const QString &topic, const QString &message);
    void showNews(const QString &topic, const QString &message, const QString &path = {});

    /// Stays until the work's outcome replaces it.
    void showWork(const QString &topic, const QString &message);

    Q_INVOKABLE void dismiss(const QString &topic);

private:
    void show(const QString &topic, const QString &message, bool isProblem, const QString &path);

    QList<Row> m_notices;
};
