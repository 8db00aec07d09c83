#pragma once

#include <QQuickPaintedItem>

/// An effect's frame, round which its time drains. Its shape tells the kind without colour: a buff
/// is round, a debuff points down, and any other is square.
class EffectRing : public QQuickPaintedItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString kind MEMBER m_kind NOTIFY lookChanged FINAL)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY lookChanged FINAL)
    Q_PROPERTY(QColor backgroundColor MEMBER m_backgroundColor NOTIFY lookChanged FINAL)
    /// The share of the frame that is lit; all of it when negative.
    Q_PROPERTY(double fill READ fill WRITE setFill NOTIFY fillChanged FINAL)

public:
    explicit EffectRing(QQuickItem *parent = nullptr);

    double fill() const { return m_fill; }
    void setFill(double fill);

    void paint(QPainter *painter) override;

Q_SIGNALS:
    void lookChanged();
    void fillChanged();

private:
    QString m_kind;
    QColor m_color;
    QColor m_backgroundColor;
    double m_fill = -1;
    double m_paintedFill = -1;
};
