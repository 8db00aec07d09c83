#include "placedlist.h"

PlacedList::PlacedList(const QByteArrayList &listRoles, const QByteArrayList &placeRoles,
                       QObject *parent)
    : KeyedListModel(listRoles + placeRoles, parent)
{
}

void PlacedList::show(KeyedListModel *list, const Places &places)
{
    if (list != m_list)
        attach(list);
    else if (places == m_places)
        return;
    m_places = places;
    showRows();
}

void PlacedList::attach(KeyedListModel *list)
{
    if (m_list)
        m_list->disconnect(this);
    setRows({}); // Or one character's bar would ease into another's.
    m_list = list;
    if (!list)
        return;
    connect(list, &KeyedListModel::rowsInserted, this, &PlacedList::showRows);
    connect(list, &KeyedListModel::rowsRemoved, this, &PlacedList::showRows);
    connect(list, &KeyedListModel::rowsMoved, this, &PlacedList::showRows);
    connect(list, &KeyedListModel::dataChanged, this, &PlacedList::showValues);
}

void PlacedList::showRows()
{
    QList<Row> rows;
    for (int i = 0; m_list && i < m_list->count(); ++i) {
        if (std::optional<Row> row = placed(i))
            rows.append(std::move(*row));
    }
    setRows(rows);
}

void PlacedList::showValues(const QModelIndex &first, const QModelIndex &last)
{
    for (int i = first.row(); i <= last.row(); ++i) {
        if (const std::optional<Row> row = placed(i))
            update(rowOfKey(row->key), row->values);
    }
}

std::optional<KeyedListModel::Row> PlacedList::placed(int listRow) const
{
    const auto place = m_places.constFind(m_list->idAt(listRow));
    if (place == m_places.cend())
        return std::nullopt;
    const Row &row = m_list->rowAt(listRow);
    return Row{row.key, row.values + *place};
}
