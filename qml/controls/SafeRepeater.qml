import QtQuick

// Use this for every Repeater. An item that has been removed is deleted only later, and until then
// a plain Repeater in it goes on making delegates, in a context that nothing keeps alive. Qt 6.4
// crashes if the garbage collector frees that context halfway through one.
Repeater {
    id: root

    // This is emitted at the removal, not at the deletion.
    Component.onDestruction: root.model = null
}
