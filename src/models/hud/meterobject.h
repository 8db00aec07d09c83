#pragma once

#include "hud/meter.h"
#include "layerlist.h"

#include <memory>

/// One meter, the same object for as long as its id is listed. After that it keeps its last values.
class MeterObject : public QObject, public std::enable_shared_from_this<MeterObject>
{
    Q_OBJECT
    QML_NAMED_ELEMENT(Meter)
    QML_UNCREATABLE("Meters come from a MeterListModel")
    Q_PROPERTY(QString meterId READ meterId CONSTANT FINAL)
    /// Null while the meter is nameless.
    Q_PROPERTY(QVariant res READ res NOTIFY resChanged FINAL)
    Q_PROPERTY(QString label READ label NOTIFY labelChanged FINAL)
    /// From 1; null once the meter is gone.
    Q_PROPERTY(QVariant index READ index NOTIFY indexChanged FINAL)
    Q_PROPERTY(bool exists READ exists NOTIFY existsChanged FINAL)
    Q_PROPERTY(QString valueText READ valueText NOTIFY segmentsChanged FINAL)
    /// As they are drawn. There is always one.
    Q_PROPERTY(LayerList *segments READ segments CONSTANT FINAL)

public:
    explicit MeterObject(const hud::Meter &meter);

    const hud::Meter &meter() const { return m_meter; }
    QString meterId() const { return m_meter.id; }
    QVariant res() const;
    QString label() const;
    QVariant index() const;
    bool exists() const { return m_index.has_value(); }
    QString valueText() const;

    LayerList *segments() { return &m_segments; }

    /// A plain snapshot: `res`, `index`, `value`, `color` and `segments`, less what is unknown.
    Q_INVOKABLE QVariantMap info() const;

    void show(const hud::Meter &meter, std::optional<int> index);

Q_SIGNALS:
    void resChanged();
    void labelChanged();
    void indexChanged();
    void existsChanged();
    void segmentsChanged();

private:
    hud::Meter m_meter;
    std::optional<int> m_index;
    LayerList m_segments{this};
};
