#include "keyedlistmodel.h"

#include <QSet>

#include <algorithm>

namespace {

/// A longest increasing subsequence: the most rows that can stay while the others move round them.
QSet<int> longestRun(const QList<int> &places)
{
    QList<int> tails; // The last place of the best run of each length.
    QHash<int, int> previous;
    for (const int place : places) {
        const qsizetype length =
            std::lower_bound(tails.cbegin(), tails.cend(), place) - tails.cbegin();
        previous.insert(place, length > 0 ? tails.at(length - 1) : -1);
        tails.resize(std::max(tails.size(), length + 1));
        tails[length] = place;
    }
    QSet<int> run;
    for (int place = tails.value(tails.size() - 1, -1); place >= 0; place = previous.value(place))
        run.insert(place);
    return run;
}

} // namespace

KeyedListModel::KeyedListModel(QByteArrayList roles, QObject *parent)
    : QAbstractListModel(parent)
    , m_roles(std::move(roles))
{
}

int KeyedListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : count();
}

QVariant KeyedListModel::data(const QModelIndex &index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    return m_rows.at(index.row()).values.value(role - Qt::UserRole);
}

QHash<int, QByteArray> KeyedListModel::roleNames() const
{
    QHash<int, QByteArray> names;
    for (int i = 0; i < m_roles.size(); ++i)
        names.insert(Qt::UserRole + i, m_roles.at(i));
    return names;
}

QVariant KeyedListModel::value(int row, const QByteArray &role) const
{
    return m_rows.value(row).values.value(m_roles.indexOf(role));
}

int KeyedListModel::rowOfKey(const QString &key, int from) const
{
    for (int row = from; row < count(); ++row) {
        if (m_rows.at(row).key == key)
            return row;
    }
    return -1;
}

void KeyedListModel::setRows(const QList<Row> &rows)
{
    const int countBefore = count();
    if (!std::equal(m_rows.cbegin(), m_rows.cend(), rows.begin(), rows.end(),
                    [](const Row &a, const Row &b) { return a.key == b.key; }))
        arrange(rows);
    for (int row = 0; row < count(); ++row)
        update(row, rows.at(row).values);
    if (count() != countBefore)
        Q_EMIT countChanged();
}

void KeyedListModel::arrange(const QList<Row> &rows)
{
    QHash<QString, int> wanted;
    for (int i = 0; i < rows.size(); ++i)
        wanted.insert(rows.at(i).key, i);
    Q_ASSERT(wanted.size() == rows.size());
    removeAbsent(wanted);

    QList<int> places;
    for (const Row &row : std::as_const(m_rows))
        places.append(wanted.value(row.key));
    const QSet<int> present(places.cbegin(), places.cend());
    const QSet<int> staying = longestRun(places);

    // Each row goes right after the one before it. Rows that have yet to move may lie in between.
    int next = 0;
    for (int i = 0; i < rows.size();) {
        if (!present.contains(i)) {
            int end = i;
            while (end < rows.size() && !present.contains(end))
                ++end;
            beginInsertRows({}, next, next + end - i - 1);
            while (i < end)
                m_rows.insert(next++, rows.at(i++));
            endInsertRows();
            continue;
        }
        const bool stays = staying.contains(i);
        const int from = rowOfKey(rows.at(i++).key, stays ? next : 0);
        const int to = from < next ? next - 1 : next;
        if (!stays && from != to) {
            beginMoveRows({}, from, from, {}, next);
            m_rows.move(from, to);
            endMoveRows();
        }
        next = (stays ? from : to) + 1;
    }
}

void KeyedListModel::removeAbsent(const QHash<QString, int> &wanted)
{
    for (int last = count() - 1; last >= 0; --last) {
        int first = last + 1;
        while (first > 0 && !wanted.contains(m_rows.at(first - 1).key))
            --first;
        if (first > last)
            continue;
        beginRemoveRows({}, first, last);
        m_rows.remove(first, last - first + 1);
        endRemoveRows();
        last = first;
    }
}

void KeyedListModel::update(int row, const QVariantList &values)
{
    QList<int> roles;
    for (int i = 0; i < values.size(); ++i) {
        if (m_rows.at(row).values.at(i) != values.at(i))
            roles.append(Qt::UserRole + i);
    }
    if (roles.isEmpty()) // An empty list would mean every role.
        return;
    m_rows[row].values = values;
    Q_EMIT dataChanged(index(row), index(row), roles);
}
