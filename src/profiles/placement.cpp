#include "placement.h"

namespace hud {
namespace {

constexpr double Grid = 8;
constexpr double Margin = 32;
constexpr double Reach = 8;
/// Two plates and the space between them.
constexpr double Gap = 20;

struct Span
{
    double start;
    double length;
};

/// The new start along one axis, and the line that caught it.
std::pair<double, std::optional<double>> snapAlong(Span box, double canvas,
                                                   const QList<Span> &others)
{
    std::pair<double, std::optional<double>> best{std::round(box.start / Grid) * Grid, {}};
    double nearest = Reach;
    const auto consider = [&](double line, double share) {
        const double start = line - share * box.length;
        if (const double distance = std::abs(start - box.start); distance < nearest) {
            nearest = distance;
            best = {start, line};
        }
    };
    consider(Margin, 0);
    consider(canvas / 2, 0.5);
    consider(canvas - Margin, 1);
    for (const auto &[start, length] : others) {
        consider(start, 0);
        consider(start + length, 1);
        consider(start + length + Gap, 0);
        consider(start - Gap, 1);
    }
    return best;
}

} // namespace

Snap snapped(QRectF box, QSizeF canvas, const QList<QRectF> &others)
{
    QList<Span> across;
    QList<Span> down;
    for (const QRectF &other : others) {
        across.append({other.x(), other.width()});
        down.append({other.y(), other.height()});
    }
    const auto [x, guideX] = snapAlong({box.x(), box.width()}, canvas.width(), across);
    const auto [y, guideY] = snapAlong({box.y(), box.height()}, canvas.height(), down);
    box = keptOnCanvas({{x, y}, box.size()}, canvas);
    return {box, box.x() == x ? guideX : std::nullopt, box.y() == y ? guideY : std::nullopt};
}

QRectF keptOnCanvas(QRectF box, QSizeF canvas)
{
    box.moveTo(std::max(0.0, std::min(box.x(), canvas.width() - box.width())),
               std::max(0.0, std::min(box.y(), canvas.height() - box.height())));
    return box;
}

QPointF nearestAnchor(const QRectF &box, QSizeF canvas)
{
    const auto nearest = [](double before, double after) {
        if (before < after / 2)
            return 0.0;
        return after < before / 2 ? 1.0 : 0.5;
    };
    return {nearest(box.left(), canvas.width() - box.right()),
            nearest(box.top(), canvas.height() - box.bottom())};
}

QPointF offsetFrom(QPointF anchor, const QRectF &box, QSizeF canvas)
{
    const QPointF shift(std::round(box.x() - anchor.x() * (canvas.width() - box.width())),
                        std::round(box.y() - anchor.y() * (canvas.height() - box.height())));
    // Turning a shift into an offset flips the same signs as the reverse. Zero drops a "-0".
    return Widget{.anchor = anchor, .offset = shift}.shift() + QPointF(0, 0);
}

} // namespace hud
