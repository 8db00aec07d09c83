import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts

RowLayout {
    id: root

    required property string label
    required property int value
    property int maximum: 100000

    signal edited(value: int)

    spacing: Theme.gap

    Paragraph {
        text: root.label
        color: Theme.text
    }
    SpinBox {
        id: box

        Layout.preferredWidth: 11 * Theme.gap
        implicitHeight: 3.5 * Theme.gap
        padding: 0
        leftPadding: 0
        rightPadding: 0
        from: 1
        to: root.maximum
        value: root.value
        editable: true
        up.indicator: null
        down.indicator: null
        Accessible.name: root.label
        onValueModified: root.edited(box.value)

        background: null
        contentItem: InputField {
            text: box.displayText
            horizontalAlignment: TextInput.AlignRight
            validator: box.validator
            inputMethodHints: box.inputMethodHints
            Accessible.name: root.label
        }
    }
}
