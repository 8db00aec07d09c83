import QtQuick

// Shows `value`, and reports a finished edit. What is refused springs back.
InputField {
    id: root

    required property string value

    signal edited(text: string)

    text: root.value
    onValueChanged: root.text = root.value
    onEditingFinished: {
        if (root.text !== root.value)
            root.edited(root.text)
        root.text = root.value
    }
}
