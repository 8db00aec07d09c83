#pragma once

#include <QObject>
#include <QTimer>
#include <QVariantMap>

/// The values of an INI file. QSettings reads and formats it, but does not save it: on a full disk
/// it would replace the file with an empty one, and say nothing.
class SettingsFile : public QObject
{
    Q_OBJECT

public:
    explicit SettingsFile(QString path, QObject *parent = nullptr);
    ~SettingsFile() override;
    Q_DISABLE_COPY_MOVE(SettingsFile)

    bool contains(const QString &key) const { return m_values.contains(key); }
    QVariant value(const QString &key, const QVariant &fallback = {}) const;
    /// It is saved from the event loop, together with the changes that follow at once.
    void setValue(const QString &key, const QVariant &value);

Q_SIGNALS:
    /// Why the last save failed; empty once one succeeds.
    void problemChanged(const QString &problem);

private:
    void save();

    QString m_path;
    QVariantMap m_values;
    QVariantMap m_unsaved;
    QString m_problem;
    QTimer m_saving{this};
};
