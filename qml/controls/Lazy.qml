import QtQuick

// Makes its delegate, as a sibling, only while it is active. It stands in for Loader, which in
// Qt 6.4 cannot load a component that is bound to its context.
SafeRepeater {
    required property bool active

    model: active ? 1 : 0
}
