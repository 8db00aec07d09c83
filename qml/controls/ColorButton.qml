pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts

// Offers a palette, and takes any other colour as "#rrggbb". Picking none reports an empty text.
Swatch {
    id: root

    required property string colorText
    property list<string> choices: Theme.swatches

    signal picked(colorText: string)

    Accessible.description: root.colorText
    onClicked: opener.open()

    Opener {
        id: opener

        delegate: Flyout {
            id: flyout

            function pick(colorText: string): void {
                flyout.close()
                root.picked(colorText)
            }

            parent: root
            padding: Theme.gap
            onClosed: opener.drop()

            ColumnLayout {
                SafeGrid {
                    id: grid

                    implicitWidth: 8 * grid.cellWidth
                    implicitHeight: Math.ceil(root.choices.length / 8) * grid.cellHeight
                    cellWidth: 4 * Theme.gap
                    cellHeight: grid.cellWidth
                    model: root.choices.length
                    focus: true

                    delegate: Swatch {
                        required property int index

                        objectName: "swatch " + paint
                        paint: root.choices[index]
                        text: paint
                        onClicked: flyout.pick(paint)
                    }
                }
                RowLayout {
                    InputField {
                        id: field

                        objectName: "colorField"
                        Layout.fillWidth: true
                        Layout.preferredWidth: Theme.gap
                        text: root.colorText.replace(/^(#.{6})ff$/, "$1")
                        placeholderText: "#rrggbb"
                        // Paint programs copy a colour without its "#".
                        onAccepted: flyout.pick(field.text.trim().replace(/^(?=[0-9a-f]{6,8}$)/i, "#"))
                    }
                    SmallButton {
                        text: qsTr("Default")
                        showsText: true
                        onClicked: flyout.pick("")
                    }
                }
            }
        }
    }
}
