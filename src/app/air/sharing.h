#pragma once

#include "app/intakethread.h"
#include "app/notices.h"
#include "app/preferences.h"

/// How a browser source, a phone or a game on another machine reaches this Hudscope. No text that
/// is meant to be shown holds a token, since the screen may be on air.
class Sharing : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongs to the Session")
    /// Whether the port is open to the network.
    Q_PROPERTY(bool open READ isOpen WRITE setOpen NOTIFY changed FINAL)
    /// This machine's addresses there, and the one in use below.
    Q_PROPERTY(QList<QString> hosts READ hosts NOTIFY changed FINAL)
    Q_PROPERTY(QString host READ host WRITE setHost NOTIFY changed FINAL)

    Q_PROPERTY(QString phoneAddress READ phoneAddress NOTIFY changed FINAL)
    Q_PROPERTY(QString pushAddress READ pushAddress NOTIFY changed FINAL)
    // For the clipboard and the QR code.

    Q_PROPERTY(QString phoneLink READ phoneLink NOTIFY changed FINAL)
    Q_PROPERTY(QString pushToken READ pushToken NOTIFY changed FINAL)

public:
    Sharing(IntakeThread &live, Preferences &preferences, Notices &notices,
            QObject *parent = nullptr);

    void setListening(const QHostAddress &address, quint16 port);

    bool isOpen() const { return m_port != 0 && !m_listened.isLoopback(); }
    void setOpen(bool open);
    QStringList hosts() const;
    QString host() const;
    void setHost(const QString &host);

    QString phoneAddress() const;
    QString pushAddress() const;

    QString phoneLink() const;
    QString pushToken() const;

    /// The parameters that narrow the overlay to one widget.
    Q_INVOKABLE static QString widgetParameters(const QString &id);
    /// What is wrong with parameters as typed; empty if nothing is.
    Q_INVOKABLE static QString parameterProblem(const QString &parameters);
    /// To be shown, and with its token to be copied.
    Q_INVOKABLE QString overlayAddress(const QString &parameters) const;
    Q_INVOKABLE QString overlayLink(const QString &parameters) const;
    /// Shuts out all who have the old token, at once.
    Q_INVOKABLE void revokeWatchToken();
    Q_INVOKABLE void revokePushToken();
    Q_INVOKABLE void revokeOverlayToken();
    /// Writes the local file for OBS, and returns its path; empty on failure.
    Q_INVOKABLE QString saveLoader(const QString &parameters);

Q_SIGNALS:
    void changed();

private:
    void revoke(hud::Access access);

    IntakeThread &m_live;
    Preferences &m_preferences;
    Notices &m_notices;

    QHostAddress m_listened = QHostAddress::LocalHost;
    quint16 m_port = 0;
    QString m_host;
};
