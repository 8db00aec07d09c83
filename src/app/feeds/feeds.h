#pragma once

#include "app/intakethread.h"
#include "wantedfeed.h"

#include <QFileSystemWatcher>

/// Has the intake follow the feeds that are turned on or were named on the command line, each as
/// it was last saved without a fault.
class Feeds : public QObject
{
    Q_OBJECT

public:
    explicit Feeds(IntakeThread &live, QObject *parent = nullptr);

    void start(const QList<WantedFeed> &named);
    /// Reads the files now, rather than when the disk tells of a change.
    void reload();

    /// The shipped and the user's feeds, and any that were named by their path.
    QList<hud::Feed> all() const;
    /// Null unless it is being followed.
    const WantedFeed *followed(const QString &id) const;
    /// What is wrong with its file, or else empty.
    QString problemOf(const QString &id) const { return m_problems.value(id); }

    /// Both throw FileError.
    void turnOn(const hud::Feed &feed, const QString &address);
    void turnOff(const QString &id);
    /// Stops reading that one for now, so that another can listen on its port. Empty for none.
    void suspend(const QString &id);

Q_SIGNALS:
    void changed();
    void problem(const QString &topic, const QString &text);

private:
    /// Each notes what stands in the way in `m_problems`.
    void addNamed(QList<WantedFeed> &wanted);
    void addTurnedOn(QList<WantedFeed> &wanted);
    void watchFiles();

    IntakeThread &m_live;
    QList<WantedFeed> m_named;
    QList<WantedFeed> m_followed;
    QString m_suspended;
    QMap<QString, QString> m_problems; ///< By a feed's id, or else by a path.
    QFileSystemWatcher m_watcher{this};
    QTimer m_settle{this};
};
