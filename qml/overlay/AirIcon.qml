import QtQuick

Icon {
    halo: Theme.halo
}
