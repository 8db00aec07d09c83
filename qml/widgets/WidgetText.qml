import QtQuick
import Hudscope.Items
import Hudscope.Models

FittedText {
    id: root

    required property HudLook look
    required property rect box
    required property real fade
    required property string purpose
    required property string paint
    required property string backdrop
    required text
    required size
    required smallest
    required weight
    required alignment

    objectName: root.purpose
    x: root.box.x
    y: root.box.y
    width: root.box.width
    height: root.box.height
    opacity: root.fade
    color: root.look.paint(root.paint)
    outlineColor: root.backdrop === "" ? root.look.halo : Theme.clear
    backdropColor: root.look.paint(root.backdrop)
    Accessible.role: root.purpose === "alert" ? Accessible.AlertMessage : Accessible.StaticText
    Accessible.name: root.text
}
