#pragma once

#include "models/inspector/tracklist.h"

#include <QQuickPaintedItem>

/// Draws one track of the timeline, a column of pixels at a time.
class TrackPlot : public QQuickPaintedItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(TrackList *tracks READ tracks WRITE setTracks NOTIFY lookChanged FINAL)
    Q_PROPERTY(QString trackId MEMBER m_trackId NOTIFY lookChanged FINAL)
    Q_PROPERTY(QString shape MEMBER m_shape NOTIFY lookChanged FINAL)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY lookChanged FINAL)
    Q_PROPERTY(QColor gainColor MEMBER m_gainColor NOTIFY lookChanged FINAL)
    Q_PROPERTY(QColor lossColor MEMBER m_lossColor NOTIFY lookChanged FINAL)
    Q_PROPERTY(QColor textColor MEMBER m_textColor NOTIFY lookChanged FINAL)
    Q_PROPERTY(QFont font MEMBER m_font NOTIFY lookChanged FINAL)
    /// The lowest and the highest value of a plot's scale.
    Q_PROPERTY(QString scaleText READ scaleText NOTIFY scaleTextChanged FINAL)

public:
    explicit TrackPlot(QQuickItem *parent = nullptr);

    TrackList *tracks() const { return m_tracks; }
    void setTracks(TrackList *tracks);
    QString scaleText() const { return m_scaleText; }

    void paint(QPainter *painter) override;

Q_SIGNALS:
    void lookChanged();
    void scaleTextChanged();

protected:
    void updatePolish() override;

private:
    void paintPlot(QPainter &painter) const;
    void paintLane(QPainter &painter) const;
    void paintPulses(QPainter &painter) const;
    QColor tinted(float alpha) const;

    QPointer<TrackList> m_tracks;
    QString m_trackId;
    QString m_shape;
    QColor m_color;
    QColor m_gainColor;
    QColor m_lossColor;
    QColor m_textColor;
    QFont m_font;
    QList<hud::Bucket> m_buckets;
    double m_low = 0;
    double m_high = 1;
    QString m_scaleText;
};
