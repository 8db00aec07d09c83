#pragma once

#include <QFont>
#include <QQuickPaintedItem>

/// One line of plain text with an outline that grows with it. Qt's own is one pixel at any size.
/// Text that is too wide shrinks as far as `minimumSize`, and is then elided.
class OutlinedText : public QQuickPaintedItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString text MEMBER m_text NOTIFY shapeChanged FINAL)
    Q_PROPERTY(double size MEMBER m_size NOTIFY shapeChanged FINAL)
    Q_PROPERTY(int weight MEMBER m_weight NOTIFY shapeChanged FINAL)
    Q_PROPERTY(double minimumSize MEMBER m_minimumSize NOTIFY lookChanged FINAL)
    Q_PROPERTY(bool centered MEMBER m_isCentered NOTIFY lookChanged FINAL)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY lookChanged FINAL)
    Q_PROPERTY(QColor outlineColor MEMBER m_outlineColor NOTIFY lookChanged FINAL)

public:
    explicit OutlinedText(QQuickItem *parent = nullptr);

    void paint(QPainter *painter) override;

Q_SIGNALS:
    void shapeChanged();
    void lookChanged();

protected:
    void componentComplete() override;

private:
    QFont fontAt(double size) const;
    double outlineWidth() const;
    void measure();

    QString m_text;
    double m_size = 14;
    int m_weight = QFont::Normal;
    double m_minimumSize = 0;
    bool m_isCentered = false;
    QColor m_color;
    QColor m_outlineColor;
};
