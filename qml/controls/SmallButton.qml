import QtQuick

FlatButton {
    implicitHeight: 3.5 * Theme.gap
    showsText: false
}
