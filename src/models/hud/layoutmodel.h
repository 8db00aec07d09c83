#pragma once

#include "alertlist.h"
#include "output/scene.h"
#include "widgetmodel.h"

/// The overlay's widgets, and how they are drawn.
///
/// Roles: `widgetId`, `kind`, `style`, `anchor`, `shift`, `baseWidth`, `magnification`, `empty`
/// and `widgetData`.
class LayoutModel : public KeyedListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Filled from C++")
    Q_PROPERTY(QSize canvas READ canvas NOTIFY canvasChanged FINAL)
    Q_PROPERTY(double contentOpacity READ contentOpacity NOTIFY contentOpacityChanged FINAL)
    Q_PROPERTY(
        double backgroundOpacity READ backgroundOpacity NOTIFY backgroundOpacityChanged FINAL)
    /// In Qt's notation; empty for none.
    Q_PROPERTY(QString keyColor READ keyColor NOTIFY keyColorChanged FINAL)
    Q_PROPERTY(AlertList *alerts READ alerts CONSTANT FINAL)

public:
    explicit LayoutModel(QObject *parent = nullptr);

    const hud::Look &look() const { return m_look; }
    QSize canvas() const { return m_look.overlay.size; }
    double contentOpacity() const { return m_look.overlay.opacity; }
    double backgroundOpacity() const { return m_look.overlay.backgroundOpacity; }
    QString keyColor() const;
    AlertList *alerts() { return &m_alerts; }

    void show(const hud::Look &look, const hud::OverlayScene &scene);

Q_SIGNALS:
    void lookChanged();
    void canvasChanged();
    void contentOpacityChanged();
    void backgroundOpacityChanged();
    void keyColorChanged();

private:
    hud::Look m_look;
    QHash<QString, std::shared_ptr<WidgetModel>> m_widgets;
    AlertList m_alerts{this};
};
