import QtQuick
import Hudscope.Items

// Use this for every Repeater. An item that has been removed is deleted only later, and until then
// a plain Repeater in it goes on making delegates, in a context that nothing keeps alive. Qt 6.4
// crashes if the garbage collector frees that context halfway through one.
Repeater {
    id: root

    onItemRemoved: (index, item) => LayoutGuard.release(item)
    // This is mostly emitted at the removal. If it is only at the deletion, there is no parent left.
    Component.onDestruction: if (root.parent) root.model = null
}
