#pragma once

#include <QObject>
#include <QVariant>

/// Reads an object's properties when it is made, and again when it goes out of scope; then emits
/// the notify signal of each one that differs. Properties that are derived from one state thus
/// notify on a real change only, and only once all of them are up to date.
class Notifier
{
public:
    explicit Notifier(QObject *object);
    ~Notifier();
    Q_DISABLE_COPY_MOVE(Notifier)

private:
    QVariantList read() const;

    QObject *m_object;
    QVariantList m_before;
};
