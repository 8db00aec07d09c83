import QtQuick
import QtQuick.Layouts

Flow {
    Layout.fillWidth: true
    spacing: Theme.gap / 2
}
