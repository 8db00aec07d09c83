#pragma once

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

/// The base of every list. It is told what its rows are now, and gets there by the fewest removes,
/// moves and inserts, and by naming exactly the roles that changed. It never resets.
class KeyedListModel : public QAbstractListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Filled from C++")
    Q_PROPERTY(int count READ count NOTIFY countChanged FINAL)

public:
    struct Row
    {
        QString key;         ///< Unique in its list.
        QVariantList values; ///< One for each role, in order.
    };

    explicit KeyedListModel(QByteArrayList roles, QObject *parent = nullptr);

    int count() const { return int(m_rows.size()); }
    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    const QByteArrayList &roles() const { return m_roles; }
    const Row &rowAt(int row) const { return m_rows.at(row); }
    QVariant value(int row, const QByteArray &role) const;
    int rowOfKey(const QString &key, int from = 0) const;

    /// What a scene calls the item in that row.
    virtual QString idAt(int row) const { return m_rows.at(row).key; }

    void setRows(const QList<Row> &rows);

Q_SIGNALS:
    void countChanged();

protected:
    void update(int row, const QVariantList &values);

private:
    void arrange(const QList<Row> &rows);
    void removeAbsent(const QHash<QString, int> &wanted);

    QByteArrayList m_roles;
    QList<Row> m_rows;
};
