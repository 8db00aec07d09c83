#pragma once

#include "scene.h"

#include <QJsonObject>

// The messages that the pages get over `/watch`. They are the pages' own, and no public contract.
namespace hud {

/// `build` changes with the pages, so that an open one knows to reload.
QJsonObject lookMessage(const Look &look, const QString &build);

/// The icons and sounds that a scene names.
struct Assets
{
    QSet<QString> icons;
    QSet<QString> sounds;
};

QJsonObject sceneMessage(const OverlayScene &scene, Assets &used);
QJsonObject sceneMessage(const MonitorScene &scene, Assets &used);
QJsonObject assetsMessage(const Assets &assets);

} // namespace hud
