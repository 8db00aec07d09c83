#pragma once

#include "hud/basics.h"
#include "input.h"

#include <QJsonArray>
#include <QJsonObject>

#include <map>
#include <memory>

namespace hud {

/// Turns one game's Game State Integration posts into ordinary messages.
class GsiAdapter
{
public:
    GsiAdapter() = default;
    virtual ~GsiAdapter() = default;
    Q_DISABLE_COPY_MOVE(GsiAdapter)

    /// Each body is the game's whole state, and arrived at `now`. The messages need not name their
    /// source.
    virtual QJsonArray translate(const QJsonObject &body, Moment now) = 0;
};

/// Hands each post to its game's adapter. Its only problem is a fault in the user's constants.
class GsiInput : public Input
{
public:
    /// The source that a post feeds; empty if no adapter knows its game.
    static QString sourceOf(const QJsonObject &body);
    static QString unknownGameText(const QJsonObject &body);

    /// The messages for a post of a known game, as one line of JSON.
    QByteArray translate(const QJsonObject &body, Moment now = {});
    void restart(const QString &source) override { m_adapters.erase(source); }

private:
    std::map<QString, std::unique_ptr<GsiAdapter>> m_adapters;
};

} // namespace hud
