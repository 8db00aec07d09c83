#pragma once

#include "contract.h"
#include "field.h"
#include "hud/perthread.h"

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
    template<Qt::CaseSensitivity Case, typename T, typename KindOf>
    void nameTheRest(QList<T> &items, KindOf kindOf) const
    {
        QVarLengthArray<size_t, Few> kindsSeen;
        QHash<QString, int> laterCounts;
        for (T &item : items) {
            if (!item.id.isEmpty())
                continue;
            const FirstId &first = firstIdOf<Case>(std::invoke(kindOf, item));
            item.id = first.id;
            const bool mayBeLater = kindsSeen.contains(first.hash);
            if (!mayBeLater)
                kindsSeen.append(first.hash);
            const auto isIt = [&](const T &earlier) { return earlier.id == first.id; };
            if (!isTaken(first.id) && !(mayBeLater && std::any_of(items.data(), &item, isIt)))
                continue;
            int &count = laterCounts[first.id];
            do
                item.id = first.id.chopped(1) + QString::number(++count + 1);
            while (isTaken(item.id));
        }
    }

private:
    struct FirstId
    {
        QString kind;
        QString id;
        size_t hash = 0;
    };

    /// Remembered, since a game sends the same kinds over and over.
    template<Qt::CaseSensitivity Case>
    static const FirstId &firstIdOf(const QString &kind)
    {
        struct Known : std::vector<FirstId>
        {
            Known() { resize(1024); }
        };
        auto &known = perThread<Known>();
        FirstId &first = known.at(qHash(kind) % known.size());
        if (first.id.isEmpty() || first.kind != kind) {
            // Cut, so that the id stays within the limit on strings when a snapshot carries it.
            const QString id = (Case == Qt::CaseSensitive ? kind : kind.toCaseFolded())
                                   .left(limits::StringCharacters / 2)
                               + "#1"_L1;
            first = {kind, id, qHash(id)};
        }
        return first;
    }

    bool isTaken(const QString &id) const { return m_first.contains(id) || m_others.contains(id); }

    /// Most lists are this short, and to search them is cheaper than to make a hash table.
    static constexpr qsizetype Few = 16;
    QVarLengthArray<QString, Few> m_first;
    QSet<QString> m_others;
};

} // namespace hud
