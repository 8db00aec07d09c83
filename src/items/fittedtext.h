#pragma once

#include <QColor>
#include <QFont>
#include <QQuickPaintedItem>

/// One line of plain text in a box of a given size. Text that is too wide shrinks as far as
/// `smallest`, and is then elided. Its outline grows with it; Qt's own is one pixel at any size.
class FittedText : public QQuickPaintedItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString text MEMBER m_text NOTIFY textChanged FINAL)
    /// One of `hud::fontNames()`; any other is that of the interface.
    Q_PROPERTY(QString font READ font WRITE setFont NOTIFY lookChanged FINAL)
    Q_PROPERTY(double size MEMBER m_size NOTIFY lookChanged FINAL)
    Q_PROPERTY(double smallest MEMBER m_smallest NOTIFY lookChanged FINAL)
    Q_PROPERTY(int weight MEMBER m_weight NOTIFY lookChanged FINAL)
    Q_PROPERTY(int alignment MEMBER m_alignment NOTIFY lookChanged FINAL)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY lookChanged FINAL)
    /// Of the outline, and of a pill behind the text. A transparent one is not drawn.
    Q_PROPERTY(QColor outlineColor MEMBER m_outlineColor NOTIFY lookChanged FINAL)
    Q_PROPERTY(QColor backdropColor MEMBER m_backdropColor NOTIFY lookChanged FINAL)

public:
    explicit FittedText(QQuickItem *parent = nullptr);

    QString font() const { return m_font; }
    void setFont(const QString &name);

    /// The text as it is drawn.
    QString shownText() const;

    void paint(QPainter *painter) override;

Q_SIGNALS:
    void textChanged();
    void lookChanged();

private:
    struct Line;

    double outlineWidth() const;
    Line fittedLine() const;
    void drawLine(QPainter &painter) const;

    QString m_text;
    QString m_font;
    QFont m_face;
    double m_size = 14;
    double m_smallest = 14;
    int m_weight = QFont::Normal;
    int m_alignment = Qt::AlignLeft;
    QColor m_color;
    QColor m_outlineColor = Qt::transparent;
    QColor m_backdropColor = Qt::transparent;
};
