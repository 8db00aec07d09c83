pragma ComponentBehavior: Bound

import QtQuick

// A gauge's name and number, on one line.
Item {
    id: root

    required property string label
    required property string iconName
    required property string paint
    required property string valueText
    required property int trend
    required property list<string> badgeIcons
    required property list<string> badgeMonograms
    required property real unit
    required property bool large

    height: Math.round((root.large ? 30 : 20) * root.unit)

    AirIcon {
        id: icon

        anchors.verticalCenter: parent.verticalCenter
        name: root.iconName
        color: Theme.paint(root.paint)
        size: (root.large ? 18 : 15) * root.unit
    }
    AirText {
        id: name

        x: root.iconName === "" ? 0 : Math.round(icon.width + 4 * root.unit)
        width: Math.max(0, Math.min(name.implicitWidth, value.x - name.x - badges.width - Math.round(8 * root.unit)))
        height: root.height
        text: root.label
        size: (root.large ? 13 : 14) * root.unit
    }
    Row {
        id: badges

        anchors.verticalCenter: parent.verticalCenter
        x: name.x + name.width + Math.round(4 * root.unit)
        spacing: Math.round(2 * root.unit)

        SafeRepeater {
            model: root.badgeIcons.length
            delegate: Emblem {
                required property int index

                width: Math.round(18 * root.unit)
                height: width
                iconName: root.badgeIcons[index] ?? ""
                monogram: root.badgeMonograms[index] ?? ""
            }
        }
        TrendArrows {
            trend: root.trend
            size: Math.round(18 * root.unit)
        }
    }
    AirText {
        id: value

        x: root.width - value.width
        width: Math.min(value.implicitWidth, root.width)
        height: root.height
        text: root.valueText
        size: (root.large ? 22 : 15) * root.unit
        weight: Font.Bold
    }
}
