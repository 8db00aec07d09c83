#pragma once

#include "analysis/export.h"
#include "intakethread.h"
#include "models/inspector/inspector.h"
#include "notices.h"
#include "preferences.h"

/// The user's files: the one being recorded, the one that is open, and those being saved.
class Recordings : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongs to the Session")
    Q_PROPERTY(bool recording READ isRecording NOTIFY recordingChanged FINAL)
    /// The name of the file that is being replayed; empty for none.
    Q_PROPERTY(QString openName READ openName NOTIFY openChanged FINAL)
    Q_PROPERTY(bool replaying READ isReplaying NOTIFY openChanged FINAL)
    /// Whether there is anything to save: an open file, or the history.
    Q_PROPERTY(bool canSave READ canSave NOTIFY openChanged FINAL)

public:
    Recordings(IntakeThread &live, Inspector &inspector, Notices &notices, Preferences &preferences,
               QObject *parent = nullptr);

    bool isRecording() const { return !m_recordingPath.isEmpty(); }
    QString openName() const;
    bool isReplaying() const { return !m_openPath.isEmpty(); }
    bool canSave() const { return m_history || !m_openPath.isEmpty(); }

    void setHistory(std::shared_ptr<const hud::SegmentedLog> history);
    /// Notes a recording that the intake has begun already.
    void setRecordingPath(const QString &path);
    /// Shows a file at its first moment.
    void show(const hud::InputFile &input,
              std::optional<hud::TimeScale::Clock> clock = hud::TimeScale::Arrival);
    /// Shows it as a user wants it: at the place that it was cut for or else playing, on the game's
    /// clock if it ran fast, and with its contents if it is long.
    void present(const hud::InputFile &input);
    /// A cut that is saved opens on that character.
    void setSubject(const std::optional<hud::ActorKey> &subject) { m_subject = subject; }
    /// Saves anything that can be opened as a recording, and calls `then` if that succeeds.
    void saveCopy(const QString &from, const QString &to, const std::function<void()> &then);

    Q_INVOKABLE void toggleRecording();
    /// Reads it in the background, then plays it.
    /// A file's notes stand for the file, beside which a dialog lists them.
    Q_INVOKABLE void open(const QString &picked);
    void openUrl(const QUrl &url);
    Q_INVOKABLE void close();
    /// What has been added to the open file since it was read.
    Q_INVOKABLE void takeInRest();

    /// A free name in the folder for recordings.
    Q_INVOKABLE QString suggestPath(const QString &suffix) const;
    static QUrl folder();
    /// Whether a save under this name is CSV rather than a recording.
    Q_INVOKABLE static bool isCsv(const QString &path);
    Q_INVOKABLE static bool isReport(const QString &path);
    /// Saves the marked range, or without one the whole journal. Quitting waits for a save.
    Q_INVOKABLE void saveRange(const QString &path, bool anonymizes, bool keepsText,
                               bool isWide = false);
    Q_INVOKABLE void saveLast(const QString &path, double minutes, bool anonymizes, bool keepsText,
                              bool isWide = false);

Q_SIGNALS:
    void recordingChanged();
    void openChanged();
    /// "FILE:LINE: message", once for each damaged line of the open file.
    void lineSkipped(const QString &warning);

private:
    void save(const QString &typed, hud::ExportOptions options);
    /// Calls `then` on this thread, unless it fails or another file is opened first.
    void read(const QString &path, const std::function<void(const hud::InputFile &)> &then);
    void noticeGrowth();
    /// `input` is called on the worker's thread, and `then` on this one after a success.
    void startSaving(const QString &path, const std::function<hud::InputFile()> &input,
                     const hud::ExportOptions &options, const std::function<void()> &then = {});
    void announceSaved(const QString &topic, const QString &path);
    void reopenIfChanged();
    void reportSkippedLines();

    IntakeThread &m_live;
    Inspector &m_inspector;
    PlaybackControls &m_controls;
    Notices &m_notices;
    Preferences &m_preferences;
    std::shared_ptr<const hud::SegmentedLog> m_history;
    QString m_recordingPath;
    QString m_openPath;
    qint64 m_openSize = 0;
    QTimer m_growth{this}; ///< Runs until the open file is found to have grown.
    std::optional<hud::ActorKey> m_subject;
    qsizetype m_skippedLines = 0;
    bool m_isSaving = false;
    hud::Worker m_opening;
    hud::Worker m_saving;
};
