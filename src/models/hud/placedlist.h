#pragma once

#include "models/keyedlistmodel.h"

#include <QPointer>
#include <QSortFilterProxyModel>

/// The rows of a character's list to which a layout has given a place, with that place in further
/// roles. The list says what there is, and the scene says where.
class PlacedList : public QSortFilterProxyModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongs to a WidgetModel")

public:
    /// By `KeyedListModel::idAt`, a value for each of the further roles.
    using Places = QHash<QString, QVariantList>;

    /// The roles of the lists that it will show, and the further ones.
    PlacedList(QHash<int, QByteArray> listRoles, const QByteArrayList &placeRoles,
               QObject *parent = nullptr);

    /// `list` may be null.
    void show(KeyedListModel *list, const Places &places);

    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override { return m_roles; }

protected:
    bool filterAcceptsRow(int row, const QModelIndex &) const override;

private:
    QString idOf(const QModelIndex &index) const;

    QPointer<KeyedListModel> m_list;
    Places m_places;
    Places m_leaving;
    QHash<int, QByteArray> m_roles;
    QList<int> m_placeRoles;
};
