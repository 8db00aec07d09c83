#pragma once

#include "playbackcontrols.h"

/// The stretch of the timeline on show, in seconds. It fits everything until the user zooms, and
/// then keeps the cursor in sight.
class TimeWindow : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongs to the Inspector")
    Q_PROPERTY(double from READ from NOTIFY changed FINAL)
    Q_PROPERTY(double to READ to NOTIFY changed FINAL)
    Q_PROPERTY(bool zoomed READ isZoomed NOTIFY changed FINAL)

public:
    explicit TimeWindow(PlaybackControls &controls, QObject *parent = nullptr);

    double from() const { return m_from; }
    double to() const { return m_to; }
    bool isZoomed() const { return m_isZoomed; }

    /// A factor above 1 zooms in. `pivot` stays where it is.
    Q_INVOKABLE void zoom(double factor, double pivot);
    /// By that share of the window's width.
    Q_INVOKABLE void pan(double share);
    Q_INVOKABLE void fit();

    void followCursor();

Q_SIGNALS:
    void changed();

private:
    void show(double from, double length);

    PlaybackControls &m_controls;
    double m_from = 0;
    double m_to = 1;
    double m_cursor = 0;
    bool m_isZoomed = false;
};
