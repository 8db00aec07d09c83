#pragma once

#include "hudlook.h"
#include "hudmodel.h"
#include "widgetmodel.h"
#include "widgets/scenebuilder.h"
#include "widgets/summary.h"

#include <QPointer>

/// One screen's layout at one size, filled from a HudModel. It has a row for each panel.
///
/// Roles: `widgetId`, `box`, `parts` (a WidgetModel), `label`, `font`, `outlined`, `choice` for one
/// whose character a click follows, and `entering` and `leaving` for one that does so with a
/// motion.
class LayoutModel : public KeyedListModel
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(HudModel *hudModel READ hudModel WRITE setHudModel NOTIFY hudModelChanged FINAL)
    /// "overlay", "monitor" or "phone".
    Q_PROPERTY(QString screen MEMBER m_screen NOTIFY requestChanged FINAL)
    Q_PROPERTY(QSizeF size MEMBER m_size NOTIFY requestChanged FINAL)
    /// These are those of `hud::SceneRequest`.
    Q_PROPERTY(QStringList only MEMBER m_only NOTIFY requestChanged FINAL)
    Q_PROPERTY(bool focusAlone MEMBER m_showsFocusAlone NOTIFY requestChanged FINAL)
    /// Drawn instead of the overlay's layout, while `showsPreset`. An empty one follows the game.
    Q_PROPERTY(QString preset MEMBER m_preset NOTIFY requestChanged FINAL)
    Q_PROPERTY(bool showsPreset MEMBER m_showsPreset NOTIFY requestChanged FINAL)
    Q_PROPERTY(bool keyed MEMBER m_isKeyed NOTIFY requestChanged FINAL)
    Q_PROPERTY(bool edited MEMBER m_isEdited NOTIFY requestChanged FINAL)
    /// A stored `hud::Summary`, which is then drawn instead of the screen's layout.
    Q_PROPERTY(QVariant summary READ summary WRITE setSummary NOTIFY requestChanged FINAL)

    /// Where `keyed`, its role `key` is the overlay's key colour.
    Q_PROPERTY(HudLook *look READ look NOTIFY lookChanged FINAL)
    /// Whether an alert that flashes is on show.
    Q_PROPERTY(bool flashing READ isFlashing NOTIFY flashingChanged FINAL)
    /// Where the mouse is. Then follow the words for the effect or slot there, and its place.
    Q_PROPERTY(QPointF pointer MEMBER m_pointer NOTIFY pointerChanged FINAL)
    Q_PROPERTY(QString tipText READ tipText NOTIFY tipChanged FINAL)
    Q_PROPERTY(QRectF tipBox READ tipBox NOTIFY tipChanged FINAL)

public:
    explicit LayoutModel(QObject *parent = nullptr);
    ~LayoutModel() override;
    Q_DISABLE_COPY_MOVE(LayoutModel)

    HudModel *hudModel() const { return m_hudModel; }
    void setHudModel(HudModel *hudModel);

    const hud::Scene &scene() const { return m_scene; }
    QSizeF size() const { return m_size; }
    HudLook *look() const { return m_look.get(); }
    bool isFlashing() const;
    QString tipText() const { return m_tip.first; }
    QRectF tipBox() const { return m_tip.second; }
    QVariant summary() const;
    void setSummary(const QVariant &summary);

    /// Makes the character of that row the focus.
    Q_INVOKABLE void follow(int row);
    /// With the roles of one of a panel's `taps`.
    Q_INVOKABLE void tap(int kind, const QString &value);

Q_SIGNALS:
    void hudModelChanged();
    void requestChanged();
    void lookChanged();
    void flashingChanged();
    void framesChanged();
    void pointerChanged();
    void tipChanged();

    /// An alert that flashes has just fired.
    void flashed();
    void timerTapped(const QString &id);
    void valueTapped(const QString &attribute);

private:
    struct Shown
    {
        hud::Panel panel;
        std::shared_ptr<WidgetModel> parts;
        bool isEntering = false;
        bool isLeaving = false;
    };

    hud::Screen screen() const;
    void showLook();
    void showScene();
    void showPanels(const hud::Scene &before);
    void showRows();
    void showTip();
    void startLeaving(const QString &key);

    QPointer<HudModel> m_hudModel;
    QString m_screen;
    QSizeF m_size{0, 0};
    QStringList m_only;
    bool m_showsFocusAlone = false;
    QString m_preset;
    bool m_showsPreset = false;
    bool m_isKeyed = false;
    bool m_isEdited = false;
    std::optional<hud::Summary> m_summary;
    hud::Browsing m_browsing;
    hud::Scene m_scene;
    QPointF m_pointer{-1, -1};
    std::pair<QString, QRectF> m_tip;
    std::shared_ptr<HudLook> m_look;
    QList<Shown> m_shown; ///< One for each row.
};
