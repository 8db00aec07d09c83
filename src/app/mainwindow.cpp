#include "mainwindow.h"

#include "session.h"

using namespace Qt::StringLiterals;

MainWindow::MainWindow(Session &session, QVariantMap properties)
{
    const auto wear = [this, profiles = session.profiles()] {
        const hud::Library &library = profiles->library();
        skin().wear(library.colorsOf(profiles->activeProfile()), library.animates);
    };
    wear();
    connect(session.profiles(), &Profiles::changed, this, wear);
    properties.insert(u"session"_s, QVariant::fromValue(&session));
    load(u"Main"_s, properties);
}
