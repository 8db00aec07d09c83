#pragma once

#include "contract.h"
#include "field.h"

#include <QSet>

namespace hud {

/// Refuses an id that an earlier item of the list has.
class UniqueIds
{
public:
    void claim(const Field &field, const QString &id)
    {
        if (id.isEmpty())
            return;
        if (isTaken(id))
            field.refuse(u"duplicate id %1"_s.arg(Field(id).quoted()));
        if (m_first.size() < Few)
            m_first.append(id);
        else
            m_others.insert(id);
    }

    /// Empty if none is sent.
    QString read(const Field &field)
    {
        QString id = field.id().value_or(QString());
        claim(field, id);
        return id;
    }

    /// Names each item without an id as the n-th of its kind, such as `hp#1`.
    template<typename T, typename KindOf>
    void nameTheRest(QList<T> &items, KindOf kindOf) const
    {
        QHash<QString, int> counts;
        for (T &item : items) {
            if (!item.id.isEmpty())
                continue;
            // Cut, so that the id stays within the limit on strings when a snapshot carries it.
            const QString kind = kindOf(item).left(limits::StringCharacters / 2);
            int &count = counts[kind];
            do
                item.id = kind + u'#' + QString::number(++count);
            while (isTaken(item.id));
        }
    }

private:
    bool isTaken(const QString &id) const { return m_first.contains(id) || m_others.contains(id); }

    /// Most lists are this short, and to search them is cheaper than to make a hash table.
    static constexpr qsizetype Few = 16;
    QVarLengthArray<QString, Few> m_first;
    QSet<QString> m_others;
};

} // namespace hud
