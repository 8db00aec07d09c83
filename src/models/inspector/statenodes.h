#pragma once

#include "hud/values.h"
#include "hud/view.h"

#include <QJsonValue>

#include <functional>

/// A line of the inspector's tree.
struct StateNode
{
    QString label;
    hud::Value value;
    QString note;          ///< What the HUD makes of it.
    bool isHidden = false; ///< Whether the note says why the HUD does not show it.
    std::optional<hud::ValueKey> key;
    bool startsOpen = false;
    std::function<QList<StateNode>()> children; ///< Built on demand; empty for a leaf.
    QString id;                                 ///< Unique among its siblings; the label if empty.
    std::optional<hud::ActorKey> actor;

    /// What the profile would need for the HUD to show it.
    enum Remedy { NoRemedy, AnEffectEntry, ABar, NoOverride } remedy = NoRemedy;

    QJsonValue toJson() const;
};

/// The raw values of each source, with what the view makes of them.
QList<StateNode> stateNodes(const hud::State &state, const hud::View &view,
                            const hud::Profile &profile);
