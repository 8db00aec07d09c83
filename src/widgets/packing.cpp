#include "packing.h"

namespace hud {
namespace {

/// No piece that grows gets less.
constexpr double SmallestCell = 18;

struct Seat
{
    const Packed *piece = nullptr;
    double grow = 0;
    Block block;
    double length = 0; ///< Along its row or column.
};

/// The greatest length at which cutting the longest down to it makes all fit.
double fairShare(const QList<Seat> &seats, double room)
{
    QList<double> lengths;
    for (const Seat &seat : seats)
        lengths.append(seat.grow > 0 ? SmallestCell : seat.length);
    std::sort(lengths.begin(), lengths.end());
    for (qsizetype i = 0; i < lengths.size(); ++i) {
        if (const double share = room / double(lengths.size() - i); lengths.at(i) > share)
            return std::floor(share);
        room -= lengths.at(i);
    }
    return lengths.last();
}

/// Leaves out the last until the rest fit, and shares what is left among those that grow.
Block lineUp(QList<Seat> seats, const Packing &packing, qsizetype undrawn, Qt::Orientation way)
{
    const Room &room = packing.room;
    const bool isRow = way == Qt::Horizontal;
    const double moreLength = isRow ? packing.moreSize.width() : packing.moreSize.height();
    qsizetype left = undrawn + packing.unlisted;
    double spare = (isRow ? room.width : room.height) + packing.gap;
    double growth = 0;
    const auto count = [&](const Seat &seat, double sign) {
        spare -= sign * ((seat.grow > 0 ? SmallestCell : seat.length) + packing.gap);
        growth += sign * seat.grow;
    };
    for (const Seat &seat : std::as_const(seats))
        count(seat, 1);
    const auto forMore = [&] { return left > 0 ? moreLength + packing.gap : 0; };
    for (; !seats.isEmpty() && spare < forMore() - 0.5; ++left)
        count(seats.takeLast(), -1);

    Block line;
    double position = 0;
    const auto point = [&] { return isRow ? QPointF(position, 0) : QPointF(0, position); };
    for (Seat &seat : seats) {
        if (seat.grow > 0) {
            seat.length = std::floor(SmallestCell + (spare - forMore()) * seat.grow / growth);
            seat.block = seat.piece->draw(isRow ? Room{seat.length, room.height, room.fills}
                                                : Room{room.width, seat.length, true});
        }
        line.add(std::move(seat.block), point());
        position += seat.length + packing.gap;
    }
    if (left > 0) {
        line.add(packing.more(left, isRow ? QSizeF(moreLength, std::max(line.size.height(),
                                                                        packing.moreSize.height()))
                                          : QSizeF(room.width, moreLength)),
                 point());
    }
    return line;
}

/// Equal cells, in the columns that make them largest.
Block packFittedGrid(const QList<Packed> &pieces, const Packing &packing, qsizetype columns)
{
    constexpr double Narrowest = 90;
    const auto total = double(pieces.size() + std::min<qsizetype>(packing.unlisted, 1));
    const double gap = total > 24 ? std::ceil(packing.gap / 2) : packing.gap;
    const double width = packing.room.width + gap;
    const double height = packing.room.height + gap;
    const auto heightFor = [&](qsizetype count) {
        return std::min(height / std::ceil(total / double(count)), 0.6 * width / double(count));
    };
    const auto sizeFor = [&](qsizetype count) {
        return std::min(heightFor(count), width / double(count) / 5);
    };
    if (columns == 0) {
        columns = 1;
        for (qsizetype count = 2; double(count) <= std::min(total, width / Narrowest); ++count) {
            if (sizeFor(count) > sizeFor(columns) || heightFor(columns) < SmallestCell + gap)
                columns = count;
        }
    }

    const QSizeF pitch(width / double(columns), std::max(SmallestCell + gap, heightFor(columns)));
    const QSizeF cell(std::floor(pitch.width() - gap), std::floor(pitch.height() - gap));
    const qsizetype capacity =
        columns * std::max<qsizetype>(1, qsizetype((height + 0.5) / pitch.height()));
    const qsizetype shown = double(capacity) < total ? capacity - 1 : pieces.size();
    const auto placeOf = [&](qsizetype i) {
        const qsizetype row = i / columns;
        return QPointF(std::floor(double(i % columns) * pitch.width()),
                       std::floor(double(row) * pitch.height()));
    };
    Block grid;
    for (qsizetype i = 0; i < shown; ++i)
        grid.add(pieces.at(i).draw({cell.width(), cell.height(), true}), placeOf(i));
    if (const qsizetype left = pieces.size() - shown + packing.unlisted; left > 0)
        grid.add(packing.more(left, cell), placeOf(shown));
    return grid;
}

} // namespace

void Block::add(Block other, QPointF at)
{
    at = {std::round(at.x()), std::round(at.y())};
    for (Panel &panel : other.panels)
        panel.box.translate(at);
    for (Frame &frame : other.frames) {
        frame.box.translate(at);
        frame.area.translate(at);
    }
    panels += std::move(other.panels);
    frames += std::move(other.frames);
    if (!other.size.isEmpty())
        size = size.expandedTo(other.size + QSizeF(at.x(), at.y()));
}

Block packColumn(const QList<Packed> &pieces, const Packing &packing, bool squeezes)
{
    const Room &room = packing.room;
    QList<Seat> seats;
    double taken = 0;
    qsizetype undrawn = pieces.size();
    for (const Packed &piece : pieces) {
        if (!squeezes && taken > room.height)
            break;
        --undrawn;
        Seat seat{&piece, room.fills ? piece.grow : 0};
        if (seat.grow == 0)
            seat.block = piece.draw({room.width, room.height});
        seat.length = seat.block.size.height();
        taken += seat.length;
        if (seat.grow > 0 || seat.length > 0)
            seats.append(seat);
    }

    const double gaps = packing.gap * double(seats.size() - 1);
    if (squeezes && taken + gaps > room.height) {
        const double most = fairShare(seats, room.height - gaps);
        for (Seat &seat : seats) {
            if (seat.length > most)
                seat.block = seat.piece->draw({room.width, most});
            seat.length = seat.block.size.height();
        }
    }
    return lineUp(seats, packing, undrawn, Qt::Vertical);
}

Block packRow(const QList<Packed> &pieces, const Packing &packing)
{
    const Room &room = packing.room;
    QList<Seat> seats;
    double taken = 0;
    qsizetype undrawn = pieces.size();
    for (const Packed &piece : pieces) {
        if (taken > room.width)
            break;
        --undrawn;
        Seat seat{&piece, piece.grow};
        if (seat.grow == 0)
            seat.block = piece.draw({std::min(piece.width, room.width), room.height});
        seat.length = seat.block.size.width();
        taken += seat.length;
        if (seat.grow > 0 || seat.length > 0)
            seats.append(seat);
    }
    return lineUp(seats, packing, undrawn, Qt::Horizontal);
}

Block packGrid(const QList<Packed> &pieces, const Packing &packing, qsizetype columns)
{
    if (pieces.isEmpty())
        return {};
    const auto grows = [](const Packed &piece) { return piece.grow > 0; };
    if (packing.room.fills && std::all_of(pieces.begin(), pieces.end(), grows))
        return packFittedGrid(pieces, packing, columns);

    const Room &room = packing.room;
    const double widest =
        std::max_element(pieces.begin(), pieces.end(), [](const Packed &a, const Packed &b) {
            return a.width < b.width;
        })->width;
    // Where one fills, the cells share what would be left of the width.
    if (columns == 0 && std::any_of(pieces.begin(), pieces.end(), grows))
        columns =
            std::max<qsizetype>(1, qsizetype((room.width + packing.gap) / (widest + packing.gap)));
    const double pitch =
        std::min(columns > 0 ? (room.width + packing.gap) / double(columns) : widest + packing.gap,
                 room.width + packing.gap);
    columns = std::max<qsizetype>(1, qsizetype((room.width + packing.gap + 0.5) / pitch));

    QList<std::pair<Block, QPointF>> placed;
    const auto nextPlace = [&] {
        const qsizetype column = placed.size() % columns;
        double top = column > 0 ? placed.last().second.y() : 0;
        for (qsizetype i = placed.size() - columns; column == 0 && i >= 0 && i < placed.size(); ++i)
            top = std::max(top, placed.at(i).second.y() + placed.at(i).first.size.height()
                                    + packing.gap);
        return QPointF(double(column) * pitch, top);
    };
    qsizetype left = pieces.size();
    for (const Packed &piece : pieces) {
        Block block = piece.draw({std::floor(pitch - packing.gap), room.height});
        if (!block.size.isEmpty() && nextPlace().y() + block.size.height() > room.height)
            break;
        --left;
        if (!block.size.isEmpty())
            placed.append({std::move(block), nextPlace()});
    }
    left += packing.unlisted;
    for (;
         left > 0 && !placed.isEmpty() && nextPlace().y() + packing.moreSize.height() > room.height;
         ++left)
        placed.removeLast();

    Block grid;
    if (left > 0)
        grid.add(packing.more(left, {pitch - packing.gap, packing.moreSize.height()}), nextPlace());
    for (auto &[block, at] : placed)
        grid.add(std::move(block), at);
    return grid;
}

Block packPanes(const Packed &first, const Packed &second, const Packing &packing,
                qsizetype characters)
{
    const double width = packing.room.width;
    const double height =
        packing.room.fills ? packing.room.height : std::min(packing.room.height, 0.6 * width);
    const bool isBeside = width > 1.15 * height && characters > 2;
    const auto count = double(characters);
    double share = std::min(0.06 + 0.08 * count, count > 8 ? 0.58 : 0.5);
    if (isBeside)
        share = count > 24 ? 0.64 : count > 10 ? 0.56 : 0.46;
    else if (width > height)
        share = 0.2;

    const double edge = std::round((isBeside ? width : height) * (1 - share));
    const QPointF corner =
        isBeside ? QPointF(edge + packing.gap, 0) : QPointF(0, edge + packing.gap);
    Block rest =
        characters > 0 ? second.draw({width - corner.x(), height - corner.y(), true}) : Block();
    const bool isAlone = rest.size.isEmpty();
    Block panes = first.draw(
        {isBeside && !isAlone ? edge : width, isBeside || isAlone ? height : edge, true});
    if (panes.size.isEmpty() && !isAlone)
        return second.draw({width, height, true});
    panes.add(std::move(rest), corner);
    return panes;
}

} // namespace hud
