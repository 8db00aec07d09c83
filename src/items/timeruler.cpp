#include "timeruler.h"

#include <QPainter>

#include <array>

namespace {

/// The shortest round step that is at least `seconds`.
double roundStep(double seconds)
{
    static constexpr std::array Steps{0.001, 0.002, 0.005, 0.01,  0.02,  0.05,  0.1,
                                      0.2,   0.5,   1.0,   2.0,   5.0,   10.0,  15.0,
                                      30.0,  60.0,  120.0, 300.0, 600.0, 900.0, 1800.0};
    const auto *step = std::lower_bound(Steps.begin(), Steps.end(), seconds);
    return step == Steps.end() ? std::ceil(seconds / 3600) * 3600 : *step;
}

} // namespace

TimeRuler::TimeRuler(QQuickItem *parent)
    : QQuickPaintedItem(parent)
{
    setAntialiasing(true);
    connect(this, &TimeRuler::lookChanged, this, [this] { update(); });
}

void TimeRuler::setControls(PlaybackControls *controls)
{
    if (m_controls == controls)
        return;
    if (m_controls)
        m_controls->disconnect(this);
    m_controls = controls;
    if (controls)
        connect(controls, &PlaybackControls::landmarksChanged, this, [this] { update(); });
    Q_EMIT lookChanged();
}

void TimeRuler::paint(QPainter *painter)
{
    if (!m_controls || m_to <= m_from)
        return;
    painter->setFont(m_font);
    const double split = m_isLabelled ? height() / 2 : 0;
    const QRectF band(0, split, width(), height() - split);
    if (m_isLabelled) {
        paintScale(*painter, {0, 0, width(), split});
        for (const hud::Gap &gap : m_controls->landmarks().gaps) {
            if (const double length = xOf(gap.to) - xOf(gap.from); length >= 4)
                painter->fillRect(QRectF(xOf(gap.from), band.top(), length, band.height()) & band,
                                  m_gapColor);
        }
    }
    paintMarks(*painter, band);
    paintFindings(*painter, band);
}

double TimeRuler::xOf(hud::Moment moment) const
{
    return (hud::toSeconds(moment) - m_from) / (m_to - m_from) * width();
}

void TimeRuler::paintScale(QPainter &painter, const QRectF &band) const
{
    const double spacing = painter.fontMetrics().height() * 6;
    const double step = roundStep((m_to - m_from) * spacing / width());
    painter.setPen(m_textColor);
    for (auto n = qint64(std::ceil(m_from / step)); double(n) * step <= m_to; ++n) {
        const hud::Moment moment = hud::toMoment(double(n) * step);
        const double x = std::floor(xOf(moment));
        const QString text = hud::clockText(moment, step < 1);
        painter.fillRect(QRectF(x, band.center().y(), 1, band.height() / 2), m_textColor);
        if (x + 4 + painter.fontMetrics().horizontalAdvance(text) <= width())
            painter.drawText(band.adjusted(x + 4, 0, 0, 0), Qt::AlignVCenter, text);
    }
}

void TimeRuler::paintMarks(QPainter &painter, const QRectF &band) const
{
    const QList<hud::MarkAt> &marks = m_controls->landmarks().marks;
    painter.setPen(m_markColor);
    for (qsizetype i = 0; i < marks.size(); ++i) {
        const double x = std::min(xOf(marks.at(i).place.at), width() - 1);
        const double next = i + 1 < marks.size() ? xOf(marks.at(i + 1).place.at) : width() + 1;
        if (x < 0 || xOf(marks.at(i).place.at) > width() || std::floor(next) == std::floor(x))
            continue;
        painter.fillRect(QRectF(x - 1, band.top(), 2, band.height()), m_markColor);
        if (const int room = int(std::min(next, width()) - x - 8); m_isLabelled && room > 16) {
            painter.drawText(band.adjusted(x + 4, 0, 0, 0), Qt::AlignVCenter,
                             painter.fontMetrics().elidedText(marks.at(i).text.simplified(),
                                                              Qt::ElideRight, room));
        }
    }
}

/// Warnings are triangles and errors diamonds, drawn last so that none is covered.
void TimeRuler::paintFindings(QPainter &painter, const QRectF &band) const
{
    const double r = band.height() * 0.3;
    const double y = band.center().y();
    painter.setPen(Qt::NoPen);
    for (const hud::Severity severity : {hud::Severity::Warning, hud::Severity::Error}) {
        const bool isError = severity == hud::Severity::Error;
        painter.setBrush(isError ? m_errorColor : m_warningColor);
        double lastX = -r;
        for (const hud::Finding &finding : m_controls->landmarks().findings) {
            const double x = xOf(finding.place.at);
            if (hud::infoOf(finding.check).severity != severity || x < 0 || x > width()
                || std::abs(x - lastX) < 2)
                continue;
            lastX = x;
            painter.drawPolygon(isError
                                    ? QPolygonF({{x, y - r}, {x + r, y}, {x, y + r}, {x - r, y}})
                                    : QPolygonF({{x, y - r}, {x + r, y + r}, {x - r, y + r}}));
        }
    }
}
