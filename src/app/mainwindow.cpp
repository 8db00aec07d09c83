#include "mainwindow.h"

#include "items/icons.h"
#include "session.h"

#include <QFont>
#include <QGuiApplication>
#include <QIcon>
#include <QQmlExtensionPlugin>
#include <QQuickStyle>
#include <QQuickWindow>

Q_IMPORT_QML_PLUGIN(Hudscope_ModelsPlugin)
Q_IMPORT_QML_PLUGIN(Hudscope_ItemsPlugin)
Q_IMPORT_QML_PLUGIN(Hudscope_AppPlugin)
Q_IMPORT_QML_PLUGIN(Hudscope_UiPlugin)

using namespace Qt::StringLiterals;

namespace {

void setUpLook()
{
    // All of these have digits of equal width, which Qt 6.4 cannot ask any other font for.
    QFont font = QGuiApplication::font();
    font.setFamilies(
        {u"Roboto"_s, u"Segoe UI"_s, u"Noto Sans"_s, u"Helvetica Neue"_s, u"DejaVu Sans"_s});
    QGuiApplication::setFont(font);
    QGuiApplication::setWindowIcon(QIcon(u":/hudscope.svg"_s));
    if (QQuickStyle::name() != "Basic"_L1)
        QQuickStyle::setStyle(u"Basic"_s);
}

} // namespace

MainWindow::MainWindow(Session &session, QVariantMap properties)
{
    setUpLook();
    m_engine.addImportPath(u"qrc:/qt/qml"_s);
    m_engine.addImageProvider(u"icon"_s, new IconProvider);
    properties.insert(u"session"_s, QVariant::fromValue(&session));
    m_engine.setInitialProperties(properties);
    m_engine.load(QUrl(u"qrc:/qt/qml/Hudscope/Ui/Main.qml"_s));
}

QQuickWindow *MainWindow::window() const
{
    return qobject_cast<QQuickWindow *>(m_engine.rootObjects().value(0));
}
