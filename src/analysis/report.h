#pragma once

#include "findings.h"

#include <QMap>

namespace hud {

/// What `hudscope check` prints.
class Report
{
public:
    Report(QString file, QList<Check> disabled, Severity failOn);

    void add(const QList<Finding> &findings);
    /// A line of a script's log, for the formats that are one document.
    void addLog(const QString &line);
    bool fails() const;

    QByteArray text() const;
    QByteArray json() const;
    QByteArray junit() const;

    /// Of each check, this many findings are listed; the rest are only counted.
    static constexpr qint64 MostListed = 10000;

private:
    qint64 count(Severity severity) const;
    qint64 unlisted() const;
    QList<Finding> inOrder() const;
    QString lineOf(const Finding &finding) const;

    QString m_file;
    QList<Check> m_disabled;
    Severity m_failOn;
    QList<Finding> m_findings;
    QMap<Check, qint64> m_counts;
    QStringList m_log;
};

} // namespace hud
