#pragma once

#include "profileeditor.h"

#include <QPointer>
#include <QRectF>

/// Turns drags and keys in one layout into edits of the profile's widgets. Lengths are in the
/// overlay's own pixels. The widgets move only by way of the profile, like everything else.
class LayoutEditor : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(ProfileEditor *editor READ editor WRITE setEditor NOTIFY editorChanged FINAL)
    Q_PROPERTY(QSizeF canvasSize MEMBER m_layout NOTIFY canvasSizeChanged FINAL)
    Q_PROPERTY(bool snaps MEMBER m_snaps NOTIFY snapsChanged FINAL)
    /// A widget's id, and its position in the profile: empty and -1 for none.
    Q_PROPERTY(QString selected READ selected WRITE select NOTIFY selectedChanged FINAL)
    Q_PROPERTY(int selectedIndex READ selectedIndex NOTIFY selectedIndexChanged FINAL)
    /// The lines that a drag has snapped to; negative for none.
    Q_PROPERTY(QPointF guides READ guides NOTIFY guidesChanged FINAL)

public:
    enum Grip { Move, Scale, Widen };
    Q_ENUM(Grip)

    using QObject::QObject;
    /// Ends a drag that is under way, since its release will never come.
    ~LayoutEditor() override;
    Q_DISABLE_COPY_MOVE(LayoutEditor)

    ProfileEditor *editor() const { return m_editor; }
    void setEditor(ProfileEditor *editor);
    QString selected() const { return m_selected; }
    void select(const QString &id);
    int selectedIndex() const { return m_selectedIndex; }
    QPointF guides() const { return m_guides; }

    /// Where a widget is drawn, which only the layout knows.
    Q_INVOKABLE void setBox(const QString &id, const QRectF &box);

    Q_INVOKABLE void beginDrag();
    /// By how far the pointer has come since the drag began.
    Q_INVOKABLE void drag(LayoutEditor::Grip grip, double dx, double dy, bool ignoresSnapping);
    Q_INVOKABLE void endDrag();

    Q_INVOKABLE void nudge(double dx, double dy);
    Q_INVOKABLE void magnify(double step);
    /// Leaves the widget where it is.
    Q_INVOKABLE void setAnchor(double x, double y);
    Q_INVOKABLE void add(const QString &kind);
    Q_INVOKABLE void duplicate();
    Q_INVOKABLE void remove();

Q_SIGNALS:
    void editorChanged();
    void canvasSizeChanged();
    void snapsChanged();
    void selectedChanged();
    void selectedIndexChanged();
    void guidesChanged();

private:
    QString selectedPath() const;
    std::optional<hud::Widget> selectedWidget() const;
    QList<QRectF> otherBoxes() const;
    void store(const hud::Widget &widget);
    void insert(hud::Widget widget);

    QPointer<ProfileEditor> m_editor;
    QSizeF m_layout;
    bool m_snaps = true;
    QString m_selected;
    int m_selectedIndex = -1;
    QPointF m_guides{-1, -1};
    QHash<QString, QRectF> m_boxes;
    std::optional<hud::Widget> m_dragged; ///< As it was when the drag began.
    QRectF m_draggedBox;
};
