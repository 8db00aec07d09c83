#pragma once

#include "hud/basics.h"

#include <QCoreApplication>
#include <QUrl>

#include <array>

namespace hud {

/// Where data comes from: one entry of a feed's `inputs`.
struct Origin
{
    Q_DECLARE_TR_FUNCTIONS(Origin)

public:
    enum Kind { Poll, WebSocket, Tcp, Udp, File, Log };
    /// A feed's words for them.
    static constexpr std::array KindNames{"poll", "websocket", "tcp", "udp", "file", "log"};

    static constexpr double FastestPoll = 0.05;
    static constexpr double SlowestPoll = 3600;

    Kind kind = Poll;
    QUrl url;     ///< For the network, also as `tcp://` and `udp://`.
    QString path; ///< For the disk. A log's name is a pattern.
    double every = 0.25;
    bool isBinary = false;
    bool checksCertificate = true;

    /// From what a feed writes after the kind's name. Throws FileError.
    static Origin declared(Kind kind, const QString &place);
    /// From what a user types, whose form tells the kind. Throws FileError.
    static Origin typed(const QString &address);

    /// With the host, port or folder that the user names. Throws FileError.
    Origin movedTo(const QString &address) const;

    bool isOnDisk() const { return kind == File || kind == Log; }
    bool isOnThisMachine() const;
    /// As the disk or the network knows it, without what may hold a token.
    QString place() const;
    /// What it reads, for the user to agree to.
    QString description() const;

    bool operator==(const Origin &) const = default;
};

/// An address without the parts that can hold a token, fit for a log or a screen.
QString publicText(const QUrl &url);

} // namespace hud
