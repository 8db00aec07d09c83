import QtQuick

Rectangle {
    color: Theme.surface
    radius: 1.5 * Theme.radius
}
