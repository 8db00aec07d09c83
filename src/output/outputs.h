#pragma once

#include "airchoice.h"
#include "hud/alerts.h"
#include "hud/playernumbers.h"
#include "hud/statestream.h"
#include "profiles/library.h"
#include "widgets/summary.h"

#include <QTimer>

#include <deque>

namespace hud {

/// What all outputs share: the streams, the profiles, which source is on air, and as much of the
/// past as the longest delay needs. Since it keeps that past itself, a delayed page that is opened
/// again has a picture at once.
class Outputs : public QObject
{
    Q_OBJECT

public:
    /// The live state at one moment.
    struct PastState
    {
        Moment at{};
        State state;
        QString sourceOnAir;
        EventQueue events; ///< Since the one before.
    };

    /// A profile's match set-up, as it was until an edit.
    struct PastSetup
    {
        QString profile;
        Moment until{};
        MatchSetup setup;
    };

    Outputs(StateStream &live, Library library, QObject *parent = nullptr);

    StateStream &live() const { return m_live; }
    /// Null while no file is open.
    StateStream *replay() const { return m_replay; }
    void setReplay(StateStream *replay);
    const Library &library() const { return m_library; }
    void setLibrary(Library library);
    const AirChoice &choice() const { return m_choice; }
    void setChoice(const AirChoice &choice);
    const Switches &switches() const { return m_switches; }
    void setSwitches(const Switches &switches);
    /// That of the match that has just ended, which a phone shows while there is no character.
    const std::optional<Summary> &freshSummary() const { return m_freshSummary; }
    void setFreshSummary(std::optional<Summary> summary);
    /// Null if it is still the same as it was then.
    const PastSetup *setupAt(const QString &profile, Moment moment) const;

    bool isReplayOnAir() const { return m_replay && m_choice.showsReplay; }
    const QString &sourceOnAir() const { return m_sourceOnAir; }
    /// Shared, so that a player has one number on every screen and after every reload.
    const std::shared_ptr<PlayerNumbers> &playerNumbers() const { return m_playerNumbers; }

    /// Oldest first. The last is the present.
    const std::deque<PastState> &past() const { return m_past; }

Q_SIGNALS:
    /// The replay, the library, the choice, a switch or the summary is another.
    void reconfigured();
    void switchesChanged(const hud::Switches &switches);
    void sourceOnAirChanged();
    /// A page asks for a profile that there is not.
    void profileMissed(const QString &name);
    void stateAdded(const QList<hud::Event> &events);
    /// The user tries an alert, which every output then shows for that long.
    void alertTried(const hud::Alert &alert, hud::Moment length);

private:
    void follow();
    void addState(const QList<Event> &events);
    bool keepsLastState(Moment now) const;

    StateStream &m_live;
    StateStream *m_replay = nullptr;
    Library m_library;
    AirChoice m_choice;
    Switches m_switches;
    std::optional<Summary> m_freshSummary;
    QList<PastSetup> m_pastSetups; ///< Oldest first.
    QString m_followed;
    QString m_sourceOnAir;
    Moment m_longestDelay{};
    std::deque<PastState> m_past;
    std::shared_ptr<PlayerNumbers> m_playerNumbers = std::make_shared<PlayerNumbers>();
    QTimer m_staleness{this};
};

} // namespace hud
