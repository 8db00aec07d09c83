#pragma once

#include "models/keyedlistmodel.h"

#include <QPointer>

/// The rows of a character's list to which a layout has given a place, with that place in further
/// roles. The list says what there is, and the scene says where.
///
/// It is no QSortFilterProxyModel, which passes a move on as a changed layout, and a Repeater
/// answers that by making all of its items anew.
class PlacedList : public KeyedListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongs to a WidgetModel")

public:
    /// By `KeyedListModel::idAt`, a value for each of the further roles.
    using Places = QHash<QString, QVariantList>;

    /// The roles of the lists that it will show, and the further ones.
    PlacedList(const QByteArrayList &listRoles, const QByteArrayList &placeRoles,
               QObject *parent = nullptr);

    KeyedListModel *list() const { return m_list; }
    /// `list` may be null.
    void show(KeyedListModel *list, const Places &places);

private:
    void attach(KeyedListModel *list);
    void showRows();
    void showValues(const QModelIndex &first, const QModelIndex &last);
    /// None for a row of the list that has no place.
    std::optional<Row> placed(int listRow) const;

    QPointer<KeyedListModel> m_list;
    Places m_places;
};
