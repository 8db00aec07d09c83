import QtQuick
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
    InputField {
        id: field

        Layout.preferredWidth: 10 * Theme.gap
        text: String(root.value)
        horizontalAlignment: TextInput.AlignRight
        validator: IntValidator {
            bottom: 1
            top: root.maximum
        }
        Accessible.name: root.label
        onEditingFinished: root.edited(Number.fromLocaleString(Qt.locale(), field.text))
    }
}
