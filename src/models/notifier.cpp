#include "notifier.h"

#include <QMetaProperty>
#include <QVarLengthArray>

Notifier::Notifier(QObject *object)
    : m_object(object)
    , m_before(read())
{
}

Notifier::~Notifier()
{
    const QMetaObject *meta = m_object->metaObject();
    const QVariantList after = read();
    QVarLengthArray<int, 16> emitted;
    for (int i = 0; i < after.size(); ++i) {
        const QMetaProperty property = meta->property(i);
        if (after.at(i) == m_before.at(i) || emitted.contains(property.notifySignalIndex()))
            continue;
        emitted.append(property.notifySignalIndex());
        property.notifySignal().invoke(m_object, Qt::DirectConnection);
    }
}

QVariantList Notifier::read() const
{
    const QMetaObject *meta = m_object->metaObject();
    QVariantList values(meta->propertyCount());
    for (int i = 0; i < values.size(); ++i) {
        if (const QMetaProperty property = meta->property(i); property.hasNotifySignal())
            values[i] = property.read(m_object);
    }
    return values;
}
