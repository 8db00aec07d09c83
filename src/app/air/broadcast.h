#pragma once

#include "app/livefeed.h"
#include "app/profiles.h"
#include "models/hud/face.h"
#include "rehearsal.h"

/// What is on air, as the user chooses and sees it. The scenes are made on the intake's thread, by
/// the same code as the pages'.
class Broadcast : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongs to the Session")
    /// What is on air. While that has no character, the open recording or else the demo.
    Q_PROPERTY(StageModel *preview READ preview CONSTANT FINAL)
    Q_PROPERTY(bool previewing READ isPreviewing WRITE setPreviewing NOTIFY previewingChanged FINAL)
    Q_PROPERTY(bool rehearsing READ isRehearsing NOTIFY rehearsingChanged FINAL)
    Q_PROPERTY(bool showsDemo READ showsDemo NOTIFY rehearsingChanged FINAL)
    /// The source on air as the user knows it; empty for none.
    Q_PROPERTY(QString sourceName READ sourceName NOTIFY sourceNameChanged FINAL)
    /// Whether the overlay follows the live game, with nothing sent to it or pinned.
    Q_PROPERTY(bool following READ isFollowing NOTIFY followingChanged FINAL)
    /// Whether the monitor shows something that is not on air, or not pinned there.
    Q_PROPERTY(bool canSend READ canSend NOTIFY canSendChanged FINAL)
    Q_PROPERTY(
        bool showsConsole READ showsConsole WRITE setShowsConsole NOTIFY showsConsoleChanged FINAL)

public:
    Broadcast(LiveFeed &live, Profiles &profiles, Preferences &preferences, Face &monitor,
              QObject *parent = nullptr);
    ~Broadcast() override;
    Q_DISABLE_COPY_MOVE(Broadcast)

    /// No scene is made while neither the preview nor the window is on show.
    void setPreviewing(bool previewing);
    void setStaging(bool staging);
    /// A file that is opened or closed is off air until it is sent.
    void noteReplay(bool isOpen);
    /// Returns what undoes it.
    std::function<void()> noteForgotten(const QString &source);
    /// For this run alone.
    void pin(const QString &source);

    StageModel *preview() { return &m_preview; }
    StageModel *stage() { return &m_stage; }
    const QString &source() const { return m_source; }
    bool isPreviewing() const { return m_isPreviewing; }
    bool isRehearsing() const { return m_isRehearsing; }
    bool showsDemo() const { return bool(m_rehearsal); }
    QString sourceName() const { return m_sourceName; }
    bool isFollowing() const { return m_choice.source.isEmpty(); }
    bool canSend() const { return m_canSend; }
    bool showsConsole() const { return m_choice.showsConsole; }
    void setShowsConsole(bool shows);

    /// Pins the monitor's source, with its replay and its chosen character.
    Q_INVOKABLE void sendMonitor();
    Q_INVOKABLE void followLiveGame();

Q_SIGNALS:
    void sourceChanged();
    void previewingChanged();
    void rehearsingChanged();
    void sourceNameChanged();
    void followingChanged();
    void canSendChanged();
    void showsConsoleChanged();

private:
    struct Frame
    {
        hud::Look look;
        hud::OverlayScene scene;
    };

    hud::AirChoice monitorsChoice() const;
    void choose(const hud::AirChoice &choice);
    void describe();
    void tune();
    void show();
    void rehearse();

    LiveFeed &m_live;
    Profiles &m_profiles;
    Preferences &m_preferences;
    Face &m_monitor;
    hud::AirChoice m_choice;
    QString m_pinnedGame; ///< What the overlay returns to after the demo or a replay.
    QString m_source;
    QString m_sourceName;
    bool m_canSend = false;
    bool m_hasReplay = false;
    bool m_isPreviewing = false;
    bool m_isStaging = false;
    bool m_isRehearsing = false;
    std::unique_ptr<hud::Channel> m_channel; ///< The intake's thread alone touches it.
    Mailbox<Frame> m_frames;
    StageModel m_preview{this};
    StageModel m_stage{this};
    std::unique_ptr<Rehearsal> m_rehearsal;
};
