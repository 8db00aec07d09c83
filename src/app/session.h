#pragma once

#include "air/overlaycontrol.h"
#include "air/sharing.h"
#include "air/widgetswitches.h"
#include "alerts/alerteditor.h"
#include "alerts/alertnotifier.h"
#include "alerts/alertrunner.h"
#include "alerts/voice.h"
#include "editor/declarations.h"
#include "editor/matcheditor.h"
#include "editor/profilemanager.h"
#include "gamesetup.h"
#include "inputlist.h"
#include "language.h"
#include "models/inspector/inspector.h"
#include "recordings.h"
#include "residence.h"
#include "scripts/windowscripts.h"
#include "sendernotices.h"
#include "startup.h"
#include "summaries.h"
#include "useractions.h"

/// Everything that the window shows, wired together. QML gets this one object.
class Session : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made by the program")
    Q_PROPERTY(UserActions *actions READ actions CONSTANT FINAL)
    Q_PROPERTY(HudModel *monitor READ monitor CONSTANT FINAL)
    Q_PROPERTY(Inspector *inspector READ inspector CONSTANT FINAL)
    Q_PROPERTY(PlaybackControls *controls READ controls CONSTANT FINAL)
    Q_PROPERTY(Recordings *recordings READ recordings CONSTANT FINAL)
    Q_PROPERTY(Notices *notices READ notices CONSTANT FINAL)
    Q_PROPERTY(Preferences *preferences READ preferences CONSTANT FINAL)
    Q_PROPERTY(Profiles *profiles READ profiles CONSTANT FINAL)
    Q_PROPERTY(ProfileManager *manager READ manager CONSTANT FINAL)
    Q_PROPERTY(ProfileEditor *editor READ editor CONSTANT FINAL)
    Q_PROPERTY(Declarations *declarations READ declarations CONSTANT FINAL)
    Q_PROPERTY(OverlayOutput *overlayOutput READ overlayOutput CONSTANT FINAL)
    Q_PROPERTY(OverlayControl *overlay READ overlay CONSTANT FINAL)
    Q_PROPERTY(WidgetSwitches *switches READ switches CONSTANT FINAL)
    Q_PROPERTY(MatchEditor *matchEditor READ matchEditor CONSTANT FINAL)
    Q_PROPERTY(Sharing *sharing READ sharing CONSTANT FINAL)
    Q_PROPERTY(AlertNotifier *alertNotifier READ alertNotifier CONSTANT FINAL)
    Q_PROPERTY(AlertEditor *alertEditor READ alertEditor CONSTANT FINAL)
    Q_PROPERTY(Voice *voice READ voice CONSTANT FINAL)
    Q_PROPERTY(Webhooks *webhooks READ webhooks CONSTANT FINAL)
    Q_PROPERTY(Summaries *summaries READ summaries CONSTANT FINAL)
    Q_PROPERTY(Scripts *scripts READ scripts CONSTANT FINAL)
    Q_PROPERTY(Residence *residence READ residence CONSTANT FINAL)
    Q_PROPERTY(Page page READ page WRITE setPage NOTIFY pageChanged FINAL)
    Q_PROPERTY(bool inspecting READ isInspecting NOTIFY pageChanged FINAL)
    /// Whose layout the editor shows: "overlay", "monitor" or "phone".
    Q_PROPERTY(QString editedScreen MEMBER m_editedScreen NOTIFY editedScreenChanged FINAL)
    /// "127.0.0.1:7483", or empty while the port is not open.
    Q_PROPERTY(QString address READ address NOTIFY addressChanged FINAL)
    Q_PROPERTY(QString pushCommand READ pushCommand NOTIFY addressChanged FINAL)
    Q_PROPERTY(GameSetup *setup READ setup CONSTANT FINAL)
    Q_PROPERTY(InputList *inputs READ inputs CONSTANT FINAL)

public:
    enum Page { ShowsMonitor, ShowsLayout, ShowsInspector };
    Q_ENUM(Page)

    explicit Session(bool requiresToken = false, QObject *parent = nullptr);

    /// Problems are shown in the window, and returned for the caller to judge.
    LinkStart start(const RunOptions &options);

    IntakeThread &live() { return m_live; }
    UserActions *actions() { return &m_actions; }
    HudModel *monitor() { return &m_monitor; }
    Inspector *inspector() { return &m_inspector; }
    PlaybackControls *controls() { return &m_controls; }
    Recordings *recordings() { return &m_recordings; }
    Notices *notices() { return &m_notices; }
    Preferences *preferences() { return &m_preferences; }
    Profiles *profiles() { return &m_profiles; }
    ProfileManager *manager() { return &m_manager; }
    ProfileEditor *editor() { return &m_editor; }
    Declarations *declarations() { return &m_declarations; }
    OverlayOutput *overlayOutput() { return &m_overlayOutput; }
    OverlayControl *overlay() { return &m_overlay; }
    WidgetSwitches *switches() { return &m_switches; }
    MatchEditor *matchEditor() { return &m_matchEditor; }
    Sharing *sharing() { return &m_sharing; }
    AlertNotifier *alertNotifier() { return &m_alertNotifier; }
    AlertEditor *alertEditor() { return &m_alertEditor; }
    AlertRunner &alertRunner() { return m_alertRunner; }
    Voice *voice() { return &m_voice; }
    Webhooks *webhooks() { return &m_alertRunner.webhooks(); }
    Summaries *summaries() { return &m_summaries; }
    Scripts *scripts() { return &m_scripts; }
    Residence *residence() { return &m_residence; }
    Page page() const { return m_page; }
    void setPage(Page page);
    bool isInspecting() const { return m_page == ShowsInspector; }
    QString address() const;
    QString pushCommand() const;
    Feeds &feeds() { return m_feeds; }
    GameSetup *setup() { return &m_setup; }
    InputList *inputs() { return &m_inputs; }

Q_SIGNALS:
    void pageChanged();
    void editedScreenChanged();
    void addressChanged();

private:
    void followPreferences();
    void followProfiles();
    void followAlerts();
    void followInspector();
    void applyHistoryLimits();
    void applyLanguage();
    void applyProfiles();
    /// The monitor's and the inspector's.
    std::pair<QString, QString> profileNames();
    void applyProfilesToHuds();
    void reportSources();
    hud::State declaredState();
    std::optional<hud::Source> gameOnAir();
    void followOpenedFile();
    void reportReplay(const std::optional<QList<hud::Event>> &events);

    Preferences m_preferences{this};
    Notices m_notices{this};
    Residence m_residence{m_preferences, this};
    Language m_language;
    Profiles m_profiles{m_preferences, this};
    ProfileManager m_manager{m_profiles, m_notices, this};
    ProfileEditor m_editor{m_profiles, this};
    Declarations m_declarations{m_editor, [this] { return declaredState(); }, this};
    IntakeThread m_live;
    SenderNotices m_senderNotices{m_live, m_notices, this};
    PlaybackControls m_controls;
    HudModel m_monitor{m_profiles.activeProfile(), this};

    Inspector m_inspector{m_controls, m_profiles.activeProfile(), this};
    Recordings m_recordings{m_live, m_inspector, m_notices, m_preferences, this};
    OverlayOutput m_overlayOutput{m_live, m_profiles, m_preferences, m_monitor, this};
    OverlayControl m_overlay{m_overlayOutput, m_editor, m_preferences, this};
    WidgetSwitches m_switches{m_overlayOutput, m_editor, this};
    MatchEditor m_matchEditor{m_editor, [this] { return gameOnAir(); }, this};
    Sharing m_sharing;
    AlertNotifier m_alertNotifier{m_monitor, m_live, this};
    AlertRunner m_alertRunner{m_live, m_profiles, this};
    AlertEditor m_alertEditor{m_editor, m_notices, this};
    Voice m_voice{this};
    Summaries m_summaries{m_live, m_profiles, m_preferences, this};
    Feeds m_feeds{m_live, this};
    GameSetup m_setup{m_live, m_feeds, this};
    InputList m_inputs{m_live, this};
    Scripts m_scripts{m_live, m_profiles, Scripts::InWindow, this};
    WindowScripts m_windowScripts{m_scripts, m_inspector, m_monitor, m_notices, this};
    UserActions m_actions{*this};
    std::pair<QString, QString> m_profileNames; ///< As they were last applied.
    quint16 m_port = 0;
    bool m_requiresToken;
    hud::HistoryLimits m_historyLimits;
    Page m_page = ShowsMonitor;
    QString m_editedScreen = hud::screenNames().first();
};
