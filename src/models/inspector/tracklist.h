#pragma once

#include "models/hud/hudmodel.h"
#include "timewindow.h"

/// The timeline's tracks. It starts with the bars, meters, pet and effects of the inspector's
/// focus and with the teams' scores, and the user adds and removes any value. A text is a lane that
/// breaks where it changes.
///
/// Roles: `trackId`, `label`, `shape` ("plot", "lane" or "pulses"), `paint`, `valueText` (at the
/// cursor), `detailText` (a lane's uptime over the window) and `selected`.
class TrackList : public KeyedListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongs to the Inspector")
    /// The value that "previous change" and "next change" go by; empty for none.
    Q_PROPERTY(QString selectionLabel READ selectionLabel NOTIFY selectionChanged FINAL)

public:
    TrackList(PlaybackControls &controls, HudModel &hudModel, TimeWindow &window,
              QObject *parent = nullptr);

    QString selectionLabel() const { return m_selected ? m_selected->label() : QString(); }
    bool has(const hud::ValueKey &key) const { return m_keys.contains(key); }
    void toggle(const hud::ValueKey &key);
    void select(const std::optional<hud::ValueKey> &key);

    Q_INVOKABLE void selectRow(int row);
    Q_INVOKABLE void removeTrack(int row);
    Q_INVOKABLE void jumpToChange(int direction);

    /// What a track did in each column of the window. Columns past the end of the data are left
    /// out.
    QList<hud::Bucket> envelope(const QString &trackId, int columns) const;

    void refresh();

Q_SIGNALS:
    void selectionChanged();
    /// The window moved or the data grew.
    void envelopesChanged();

private:
    QList<hud::ValueKey> defaultKeys() const;
    /// The query runs under the timeline's lock, so it must ask nothing else of the controls.
    template<typename Query>
    auto querySeries(Query query) const
    {
        return m_controls.timeline()->withSeries(query);
    }
    /// Whether it began as a text. An effect's lane never counts as one.
    bool isText(const hud::ValueKey &key) const;
    Row rowOf(const hud::ValueKey &key) const;
    hud::EffectUi uiOf(const hud::ValueKey &lane) const;
    std::pair<QString, QString> labelAndPaint(const hud::ValueKey &key) const;

    PlaybackControls &m_controls;
    HudModel &m_hudModel;
    TimeWindow &m_window;
    std::optional<hud::ActorKey> m_subject;
    QList<hud::ValueKey> m_added;
    QSet<hud::ValueKey> m_removed;
    QList<hud::ValueKey> m_keys;
    std::optional<hud::ValueKey> m_selected;
};
