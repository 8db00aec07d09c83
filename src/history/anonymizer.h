#pragma once

#include "reader.h"

#include <QJsonObject>

namespace hud {

/// Replaces whatever can name a person with the same stand-in throughout a recording.
class Anonymizer
{
public:
    /// The first pass, over every row, so that a name is known wherever it turns up in free text.
    void learn(const Row &row);
    void learn(const State &state);

    /// The second pass, over one line of a recording. Unknown fields are dropped, since nobody can
    /// tell what they hold.
    QByteArray rewrite(const QByteArray &line) const;

private:
    void learn(const Actor &actor);
    void learn(const QString &text, QLatin1StringView standIn);
    QJsonValue rewrite(const QJsonValue &value, const QString &key, const QString &owner) const;
    QString standInFor(const QString &text) const;
    QString withoutNames(QString text) const;

    QHash<QString, QString> m_standIns;
    QHash<QLatin1StringView, int> m_counts;
    QStringList m_longestFirst;
};

} // namespace hud
