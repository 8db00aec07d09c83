import QtQuick

// Cells that wrap within `room`, and take no more of it than they need. A cell as wide as the
// room makes a column.
Grid {
    required property int room
    required property int cellWidth

    // The slack makes up for the rounding of each cell to whole pixels.
    columns: Math.max(1, Math.floor(1.02 * room / Math.max(1, cellWidth)))
}
