#pragma once

#include "models/hud/hudmodel.h"
#include "statenodes.h"
#include "tracklist.h"

/// The tree of sources, actors and raw values, flattened into its visible lines.
///
/// Roles: `depth`, `label`, `valueText`, `note`, `hidden`, `expandable`, `expanded`, `change` (2 if
/// the message at the cursor changed it, 1 if it changed in the last second), `plottable`,
/// `plotted`, `showable` (by an edit of the profile).
class StateTree : public KeyedListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongs to the Inspector")
    Q_PROPERTY(QString search READ search WRITE setSearch NOTIFY searchChanged FINAL)
    /// -1 while the selected line is not there, as when its value is absent at the cursor.
    Q_PROPERTY(int selectedRow READ selectedRow NOTIFY selectedRowChanged FINAL)

public:
    StateTree(PlaybackControls &controls, HudModel &hudModel, TrackList &tracks,
              QObject *parent = nullptr);

    QString search() const { return m_search; }
    void setSearch(const QString &search);
    int selectedRow() const { return m_selectedRow; }

    Q_INVOKABLE void select(int row);
    Q_INVOKABLE void toggleExpanded(int row);
    Q_INVOKABLE void togglePlotted(int row);
    Q_INVOKABLE void showOnHud(int row);
    /// The selected line with all beneath it; without a selection, the whole view.
    Q_INVOKABLE QString selectionAsJson() const;

    void refresh();

Q_SIGNALS:
    void effectEntryWanted(const QString &tag);
    void barWanted(const QString &attribute);
    void overridesWanted();
    void searchChanged();
    void selectedRowChanged();

private:
    struct Line
    {
        StateNode node;
        QString path;
        int depth = 0;
        bool isExpanded = false;
    };

    bool flatten(const QList<StateNode> &nodes, const QString &parentPath, int depth,
                 QStringList unmatched);
    int changeOf(const hud::ValueKey &key) const;

    PlaybackControls &m_controls;
    HudModel &m_hudModel;
    TrackList &m_tracks;
    QString m_search;
    QHash<QString, bool> m_expanded; ///< By path, where the user has chosen.
    QString m_selectedPath;
    int m_selectedRow = -1;
    QList<Line> m_lines;
};
