#pragma once

#include "hud/basics.h"

#include <QHostAddress>

namespace hud {

/// This machine's IPv4 addresses that others can reach when it listens on `listened`. The one most
/// likely to be on the phone's network comes first.
QList<QHostAddress> reachableAddresses(const QHostAddress &listened);

/// Such as "http://192.168.1.20:7483/monitor?token=…". The token may be empty.
QString addressOf(const QHostAddress &host, quint16 port, QLatin1StringView path,
                  const QByteArray &token = {});

/// A QR code as rows of modules, true for dark, with the quiet zone that scanners need.
QList<QList<bool>> qrModules(const QString &text);
/// The same in block characters, for a terminal.
QString qrText(const QString &text);

} // namespace hud
