#include "placedlist.h"

PlacedList::PlacedList(QHash<int, QByteArray> listRoles, const QByteArrayList &placeRoles,
                       QObject *parent)
    : QSortFilterProxyModel(parent)
    , m_roles(std::move(listRoles))
{
    setDynamicSortFilter(false);
    for (const QByteArray &name : placeRoles) {
        m_placeRoles.append(Qt::UserRole + int(m_roles.size()));
        m_roles.insert(m_placeRoles.last(), name);
    }
}

void PlacedList::show(KeyedListModel *list, const Places &places)
{
    if (list != m_list) {
        setSourceModel(nullptr);
        m_places = places;
        m_list = list;
        setSourceModel(list);
        return;
    }
    if (places == m_places)
        return;

    // Rows that are about to leave keep their place until they have.
    const Places before = m_places;
    const bool hasSameRows = places.size() == before.size()
                             && std::all_of(places.keyBegin(), places.keyEnd(),
                                            [&](const QString &id) { return before.contains(id); });
    m_places = places;
    if (!hasSameRows) {
        m_leaving = before;
#if QT_VERSION >= QT_VERSION_CHECK(6, 10, 0)
        beginFilterChange();
        endFilterChange(Direction::Rows);
#else
        invalidateRowsFilter();
#endif
        m_leaving.clear();
    }
    for (int row = 0; row < rowCount(); ++row) {
        const QString id = idOf(index(row, 0));
        if (before.contains(id) && before.value(id) != places.value(id))
            Q_EMIT dataChanged(index(row, 0), index(row, 0), m_placeRoles);
    }
}

QVariant PlacedList::data(const QModelIndex &index, int role) const
{
    if (role < m_placeRoles.first() || !index.isValid())
        return QSortFilterProxyModel::data(index, role);
    const QString id = idOf(index);
    return m_places.value(id, m_leaving.value(id)).value(role - m_placeRoles.first());
}

bool PlacedList::filterAcceptsRow(int row, const QModelIndex &) const
{
    return m_places.contains(m_list->idAt(row));
}

QString PlacedList::idOf(const QModelIndex &index) const
{
    return m_list->idAt(mapToSource(index).row());
}
