#include "statetree.h"

#include "hud/text.h"
#include "protocol/viewjson.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

constexpr qsizetype MostSearchLines = 2000;

} // namespace

StateTree::StateTree(PlaybackControls &controls, HudModel &hudModel, TrackList &tracks,
                     QObject *parent)
    : KeyedListModel({"depth", "label", "valueText", "note", "hidden", "expandable", "expanded",
                      "change", "plottable", "plotted", "showable"},
                     parent)
    , m_controls(controls)
    , m_hudModel(hudModel)
    , m_tracks(tracks)
{
    connect(&tracks, &TrackList::countChanged, this, &StateTree::refresh);
}

void StateTree::setSearch(const QString &search)
{
    if (std::exchange(m_search, search) == search)
        return;
    refresh();
    Q_EMIT searchChanged();
}

void StateTree::select(int row)
{
    if (row < 0 || row >= m_lines.size())
        return;
    const Line line = m_lines.at(row);
    m_selectedPath = line.path;
    m_tracks.select(line.node.key);
    if (const auto &key = line.node.key; key && !key->actor.isEmpty())
        m_hudModel.follow(key->source, key->actor);
    else if (line.node.actor)
        m_hudModel.follow(line.node.actor->source, line.node.actor->actor);
    refresh();
}

void StateTree::toggleExpanded(int row)
{
    if (row < 0 || row >= m_lines.size())
        return;
    m_expanded.insert(m_lines.at(row).path, !m_lines.at(row).isExpanded);
    refresh();
}

void StateTree::togglePlotted(int row)
{
    if (value(row, "plottable").toBool())
        m_tracks.toggle(*m_lines.at(row).node.key);
}

void StateTree::showOnHud(int row)
{
    const StateNode node = m_lines.value(row).node;
    if (node.remedy == StateNode::AnEffectEntry)
        Q_EMIT effectEntryWanted(node.label);
    else if (node.remedy == StateNode::ABar)
        Q_EMIT barWanted(node.label);
    else if (node.remedy == StateNode::NoOverride)
        Q_EMIT overridesWanted();
}

QString StateTree::selectionAsJson() const
{
    QJsonObject json = hud::viewToJson(m_hudModel.view());
    if (m_selectedRow >= 0) {
        const StateNode &node = m_lines.at(m_selectedRow).node;
        json = {{node.label, node.toJson()}};
    }
    return QString::fromUtf8(QJsonDocument(json).toJson());
}

void StateTree::refresh()
{
    m_lines.clear();
    flatten(stateNodes(m_hudModel.state(), m_hudModel.view(), m_hudModel.profile()), {}, 0,
            m_search.split(u' ', Qt::SkipEmptyParts));

    QList<Row> rows;
    for (const auto &[node, path, depth, isExpanded] : std::as_const(m_lines)) {
        const bool isPlottable = node.key.has_value();
        rows.append({path,
                     {depth, hud::oneLine(node.label), hud::oneLine(hud::valueText(node.value)),
                      hud::oneLine(node.note), node.isHidden, bool(node.children), isExpanded,
                      node.key ? changeOf(*node.key) : 0, isPlottable,
                      isPlottable && m_tracks.has(*node.key), node.remedy != StateNode::NoRemedy}});
    }
    setRows(rows);
    if (const int row = rowOfKey(m_selectedPath); std::exchange(m_selectedRow, row) != row)
        Q_EMIT selectedRowChanged();
}

/// A line is kept if it and its ancestors between them hold every word searched for, or if a line
/// beneath it is kept. Returns whether any was.
bool StateTree::flatten(const QList<StateNode> &nodes, const QString &parentPath, int depth,
                        QStringList unmatched)
{
    const qsizetype before = m_lines.size();
    for (const StateNode &node : nodes) {
        if (!m_search.isEmpty() && m_lines.size() >= MostSearchLines)
            break;
        const QString text = node.label + u' ' + hud::valueText(node.value) + u' ' + node.note;
        QStringList stillUnmatched = unmatched;
        stillUnmatched.removeIf(
            [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });

        const QString &id = node.id.isEmpty() ? node.label : node.id;
        const QString path = parentPath + QString::number(id.size()) + u':' + id;
        const bool isSearchedThrough = !stillUnmatched.isEmpty();
        const bool isExpanded =
            node.children && (isSearchedThrough || m_expanded.value(path, node.startsOpen));
        m_lines.append({node, path, depth, isExpanded});
        const bool hasLinesBeneath =
            isExpanded && flatten(node.children(), path, depth + 1, stillUnmatched);
        if (isSearchedThrough && !hasLinesBeneath)
            m_lines.removeLast();
    }
    return m_lines.size() > before;
}

int StateTree::changeOf(const hud::ValueKey &key) const
{
    const hud::Playback &playback = m_controls.playback();
    const std::optional<hud::Sample> last = m_controls.timeline()->withSeries(
        [&](const hud::SeriesStore &series) { return series.lastUpTo(key, playback.row()); });
    if (last && last->row == playback.row())
        return 2;
    return last && last->at >= playback.now() - 1s ? 1 : 0;
}
