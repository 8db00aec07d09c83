#pragma once

#include "drawing.h"

// How containers share their room. No two pieces overlap, and those that do not fit are counted.
namespace hud {

/// Something that is drawn, and has yet to be put in its place.
struct Block
{
    QList<Panel> panels;
    QList<Frame> frames;
    QSizeF size{0, 0}; ///< Empty with nothing to show.

    void add(Block other, QPointF at);
};

/// One of a container's widgets, or one repeat of them all.
struct Packed
{
    std::function<Block(const Room &)> draw;
    double width = 0; ///< Its own, for where it is not given one.
    double grow = 0;
};

struct Packing
{
    Room room;
    double gap = 0;
    QSizeF moreSize; ///< Of the count of those that do not fit.
    /// Draws that count.
    std::function<Block(qsizetype, QSizeF)> more;
    qsizetype unlisted = 0; ///< Further pieces, which are only counted.
};

/// With `squeezes`, the tallest give up room before any is left out.
Block packColumn(const QList<Packed> &pieces, const Packing &packing, bool squeezes);
Block packRow(const QList<Packed> &pieces, const Packing &packing);

/// With no number of columns, it takes the one that suits the pieces best.
Block packGrid(const QList<Packed> &pieces, const Packing &packing, qsizetype columns);

/// The second beside the first in a wide room, and beneath it in a tall one. Its share grows with
/// the number of characters that it shows.
Block packPanes(const Packed &first, const Packed &second, const Packing &packing,
                qsizetype characters);

} // namespace hud
