#pragma once

#include "meterobject.h"

/// One character's meters in layout order, under the role `meter`.
///
/// A filter is a case-sensitive substring of `res`. Without one, nameless meters count too.
class MeterListModel : public KeyedListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongs to an ActorModel")

public:
    explicit MeterListModel(QObject *parent = nullptr);

    Q_INVOKABLE QList<MeterObject *> list(const QVariant &filter = QVariant()) const;
    Q_INVOKABLE MeterObject *find(const QVariant &filter = QVariant()) const;

    QString idAt(int row) const override;
    using KeyedListModel::count;
    int count(const QString &filter) const { return int(list(filter).size()); }
    /// `count(filter)` for QML, where that name is taken by the property.
    Q_INVOKABLE int countMatching(const QString &filter) const { return count(filter); }

    /// The rows change once, straight to `meters`. Then each of `events` is signalled, in order,
    /// and after them whatever difference they do not account for.
    void show(const QList<hud::Meter> &meters, QList<hud::MeterEvent> events = {});

Q_SIGNALS:
    void meterAdded(MeterObject *meter);
    void meterRemoved(MeterObject *meter);
    /// Only when the segments really differ.
    void meterChanged(MeterObject *meter);

private:
    QList<hud::Meter> m_shown;
    QList<std::shared_ptr<MeterObject>> m_objects;
};
