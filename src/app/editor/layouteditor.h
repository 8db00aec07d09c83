#pragma once

#include "models/hud/layoutmodel.h"
#include "profileeditor.h"

#include <QPointer>
#include <QRectF>

/// Turns drags and keys into edits of one screen's widgets. Lengths are in the pixels of `layout`.
/// The widgets move only by way of the profile, like everything else.
class LayoutEditor : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(ProfileEditor *editor READ editor WRITE setEditor NOTIFY editorChanged FINAL)
    /// "overlay", "monitor" or "phone".
    Q_PROPERTY(QString screen READ screen WRITE setScreen NOTIFY screenChanged FINAL)
    /// Where the widgets are drawn.
    Q_PROPERTY(LayoutModel *layout READ layout WRITE setLayout NOTIFY layoutChanged FINAL)
    Q_PROPERTY(bool snaps MEMBER m_snaps NOTIFY snapsChanged FINAL)
    /// Roles: `widgetId`, `label`, `box`, `margin`, `empty`, `container`, `selected` and `sizable`.
    Q_PROPERTY(KeyedListModel *frames READ frames CONSTANT FINAL)
    Q_PROPERTY(int selectedCount READ selectedCount NOTIFY selectedCountChanged FINAL)
    /// The id of the one selected widget; empty for none or several.
    Q_PROPERTY(QString selected READ selected NOTIFY selectedChanged FINAL)
    /// The lines that a drag has snapped to; negative for none.
    Q_PROPERTY(QPointF guides READ guides NOTIFY guidesChanged FINAL)

public:
    enum Grip { Move, Scale, Widen, Heighten };
    Q_ENUM(Grip)

    using QObject::QObject;

    /// Ends a drag that is under way, since its release will never come.
    ~LayoutEditor() override;
    Q_DISABLE_COPY_MOVE(LayoutEditor)

    ProfileEditor *editor() const { return m_editor; }
    void setEditor(ProfileEditor *editor);
    QString screen() const { return hud::screenNames().at(int(m_screen)); }
    void setScreen(const QString &name);
    LayoutModel *layout() const { return m_layout; }
    void setLayout(LayoutModel *layout);
    KeyedListModel *frames() { return &m_frames; }
    int selectedCount() const { return int(m_selection.size()); }
    QString selected() const { return m_selection.size() == 1 ? m_selection.first() : QString(); }
    QPointF guides() const { return m_guides; }

    const QList<hud::Widget> &widgets() const { return m_widgets; }
    const QStringList &selection() const { return m_selection; }
    QString widgetsPath() const;

    /// With `toggles` it is added to the selection or taken from it. An empty id selects nothing.
    Q_INVOKABLE void select(const QString &id, bool toggles = false);
    Q_INVOKABLE void selectAll();
    Q_INVOKABLE void selectWithin(const QRectF &band);

    Q_INVOKABLE void add(const QString &kind);
    Q_INVOKABLE void copy();
    Q_INVOKABLE void paste();
    Q_INVOKABLE void duplicate();
    Q_INVOKABLE void remove();
    Q_INVOKABLE void reset();

    /// Onwards is to the front, and later in a container.
    Q_INVOKABLE void reorder(bool isOnwards);

    // These put widgets in their places, and are in layoutplacing.cpp.

    Q_INVOKABLE void beginDrag();
    /// By how far the pointer has come since the drag began.
    Q_INVOKABLE void drag(LayoutEditor::Grip grip, double dx, double dy, bool ignoresSnapping);
    Q_INVOKABLE void endDrag();
    /// In the layout's own pixels. A widget in a container changes places instead.
    Q_INVOKABLE void nudge(double dx, double dy);
    Q_INVOKABLE void magnify(double step);
    /// Leaves the widget where it is.
    Q_INVOKABLE void setAnchor(double x, double y);
    /// Lines up an edge, or the middle: 0, 0.5 or 1 of the way across or down. One widget alone is
    /// lined up with the screen.
    Q_INVOKABLE void align(bool isAcross, double share);
    /// Puts the selection into a new container of that kind.
    Q_INVOKABLE void gather(const QString &kind);
    /// Moves the selection into another widget, or for an empty id onto the screen.
    Q_INVOKABLE void moveInto(const QString &parent);

Q_SIGNALS:
    void editorChanged();
    void screenChanged();
    void layoutChanged();
    void snapsChanged();
    void selectedCountChanged();
    void selectedChanged();
    void guidesChanged();

    /// The widgets or the selection are others.
    void changed();

private:
    /// A widget that has a place of its own, with where it is drawn.
    struct Placed
    {
        hud::Widget widget;
        hud::Frame frame;
    };

    void read();
    void setSelection(QStringList ids);
    void showFrames();
    bool store(const QList<hud::Widget> &widgets);
    void store(const QList<Placed> &changed);

    bool isInContainer(const hud::Widget &widget) const;
    std::optional<hud::Frame> frameOf(const QString &id) const;
    Placed setFree(hud::Widget widget, hud::Frame frame) const;
    QList<Placed> movables() const;
    QList<QRectF> boxesBeside(const QList<Placed> &moving) const;
    void dragSize(Grip grip, QPointF by);

    QPointer<ProfileEditor> m_editor;
    QPointer<LayoutModel> m_layout;
    hud::Screen m_screen = hud::Screen::Overlay;
    bool m_snaps = true;
    QList<hud::Widget> m_widgets;
    QStringList m_selection;
    QList<hud::Widget> m_copied;
    QPointF m_guides{-1, -1};
    bool m_isDragging = false;
    QList<Placed> m_dragged;       ///< As they were when the drag began.
    std::optional<Placed> m_sized; ///< Likewise the one whose handles show.
    KeyedListModel m_frames{
        {"widgetId", "label", "box", "margin", "empty", "container", "selected", "sizable"}, this};
};
