#pragma once

#include "feeds.h"

#include <QtQml/qqmlregistration.h>

/// The part of "Connect a game" for a game that a feed reads.
class FeedSetup : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of the session")
    /// False unless the chosen game has a feed with inputs to turn on.
    Q_PROPERTY(bool exists READ exists NOTIFY changed FINAL)
    Q_PROPERTY(bool on READ isOn NOTIFY changed FINAL)
    /// A sentence for each input, at the address on show.
    Q_PROPERTY(QString reads READ reads NOTIFY changed FINAL)
    Q_PROPERTY(QString address READ address NOTIFY changed FINAL)
    Q_PROPERTY(QString addressHint READ addressHint NOTIFY changed FINAL)
    /// Empty for a shipped feed.
    Q_PROPERTY(QString file READ file NOTIFY changed FINAL)
    /// Whether it was made in the window, and has not been edited by hand since.
    Q_PROPERTY(bool picked READ isPicked NOTIFY changed FINAL)
    Q_PROPERTY(bool removable READ isRemovable NOTIFY changed FINAL)
    Q_PROPERTY(QString problem READ problem NOTIFY changed FINAL)
    Q_PROPERTY(QString remark READ remark NOTIFY changed FINAL)

public:
    FeedSetup(Feeds &feeds, IntakeThread &live, QObject *parent = nullptr);

    void choose(const QString &id);

    bool exists() const { return !m_feed.origins.isEmpty(); }
    bool isOn() const { return m_isOn; }
    QString reads() const { return m_reads.join(u'\n'); }
    QString address() const { return m_address; }
    QString addressHint() const;
    QString file() const;
    bool isPicked() const { return m_isPicked; }
    bool isRemovable() const { return m_isRemovable; }
    QString problem() const { return m_problem; }
    QString remark() const { return m_remark; }

    /// Takes effect at once if the feed is on.
    Q_INVOKABLE void setAddress(const QString &address);
    Q_INVOKABLE void turnOn();
    Q_INVOKABLE void turnOff();
    /// Returns whether it is gone.
    Q_INVOKABLE bool remove();
    /// The folder and not the file, which the system might run outside the sandbox.
    Q_INVOKABLE void showFolder() const;

Q_SIGNALS:
    void changed();

private:
    void survey();

    Feeds &m_feeds;
    QString m_id;
    hud::Feed m_feed;
    QList<hud::ListedInput> m_inputs;
    QStringList m_reads;
    QString m_address;
    QString m_refusal; ///< Of the user's last step.
    QString m_problem;
    QString m_remark;
    bool m_isOn = false;
    bool m_isPicked = false;
    bool m_isRemovable = false;
};
