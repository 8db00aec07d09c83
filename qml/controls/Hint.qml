import QtQuick

Paragraph {
    size: Theme.smallFont
}
