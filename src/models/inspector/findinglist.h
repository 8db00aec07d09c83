#pragma once

#include "models/keyedlistmodel.h"
#include "playbackcontrols.h"

/// The findings of the checks that are on.
///
/// Roles: `journalRow`, `error`, `checkId`, `timeText`, `lineText` and `message`.
class FindingList : public KeyedListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongs to the Inspector")
    Q_PROPERTY(int errorCount READ errorCount NOTIFY refreshed FINAL)
    /// Findings beyond the most that are kept of one check.
    Q_PROPERTY(double unlisted READ unlisted NOTIFY refreshed FINAL)
    /// Roles: `checkId`, `summary`, `error` and `on`.
    Q_PROPERTY(KeyedListModel *checks READ checks CONSTANT FINAL)

public:
    explicit FindingList(PlaybackControls &controls, QObject *parent = nullptr);

    int errorCount() const { return m_errorCount; }
    double unlisted() const { return double(m_controls.landmarks().unlistedFindings); }
    KeyedListModel *checks() { return &m_checks; }

    Q_INVOKABLE void toggleCheck(const QString &checkId);

Q_SIGNALS:
    void refreshed();

private:
    void refresh();

    PlaybackControls &m_controls;
    int m_errorCount = 0;
    KeyedListModel m_checks{{"checkId", "summary", "error", "on"}, this};
};
