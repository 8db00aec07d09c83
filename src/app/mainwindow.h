#pragma once

#include "qmlwindow.h"

class Session;

/// The main window, in the active profile's theme. The session must outlive it.
class MainWindow : public QmlWindow
{
    Q_OBJECT

public:
    /// Throws FileError.
    explicit MainWindow(Session &session, QVariantMap properties = {},
                        Icons::Loading loading = Icons::Loading::InBackground);
};
