#pragma once

#include "airchoice.h"
#include "hud/feed.h"
#include "profiles/library.h"

#include <QTimer>

#include <deque>

namespace hud {

/// What every audience shares: the feeds, the profiles, which source is on air, and as much of the
/// past as the longest delay needs. Since it keeps that past itself, a delayed page that is opened
/// again has a picture at once.
class Studio : public QObject
{
    Q_OBJECT

public:
    /// The live feed at one moment.
    struct Take
    {
        Moment at{};
        State state;
        QString sourceOnAir;
        EventQueue events; ///< Since the take before.
    };

    Studio(Feed &live, Library library, QObject *parent = nullptr);

    Feed &live() const { return m_live; }
    /// Null while no file is open.
    Feed *replay() const { return m_replay; }
    void setReplay(Feed *replay);
    const Library &library() const { return m_library; }
    void setLibrary(Library library);
    const AirChoice &choice() const { return m_choice; }
    void setChoice(const AirChoice &choice);

    bool isReplayOnAir() const { return m_replay && m_choice.showsReplay; }
    const QString &sourceOnAir() const { return m_sourceOnAir; }
    /// Oldest first. The last is the present.
    const std::deque<Take> &takes() const { return m_takes; }

Q_SIGNALS:
    /// The replay, the library or the choice is another.
    void rearranged();
    void sourceOnAirChanged();
    /// A page asks for a profile that there is not.
    void profileMissed(const QString &name);
    void took(const QList<hud::Event> &events);

private:
    void follow();
    void take(const QList<Event> &events);
    bool keepsLastTake(Moment now) const;

    Feed &m_live;
    Feed *m_replay = nullptr;
    Library m_library;
    AirChoice m_choice;
    QString m_followed;
    QString m_sourceOnAir;
    Moment m_longestDelay{};
    std::deque<Take> m_takes;
    QTimer m_staleness{this};
};

} // namespace hud
