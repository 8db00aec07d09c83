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
                Grid {
                    columns: 8
                    spacing: Theme.gap / 2

                    Repeater {
                        model: root.choices.length
                        delegate: Swatch {
                            required property int index

                            objectName: "swatch " + paint
                            focus: index === 0
                            paint: root.choices[index]
                            text: paint
                            onClicked: flyout.pick(paint)
                        }
                    }
                }
                RowLayout {
                    InputField {
                        id: field

                        Layout.fillWidth: true
                        Layout.preferredWidth: Theme.gap
                        text: root.colorText
                        placeholderText: "#rrggbb"
                        onAccepted: flyout.pick(field.text.trim())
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
