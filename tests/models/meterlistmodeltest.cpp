#include "watch.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QPointer>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QQmlExtensionPlugin>

Q_IMPORT_QML_PLUGIN(Hudscope_ModelsPlugin)

using table::row;

class MeterListModelTest : public TestCase
{
    Q_OBJECT

    static QByteArray listing(const QByteArray &meters) { return "{'meters':[" + meters + "]}"; }
    static QByteArray hp() { return "{'id':'a','res':'meter/hp','value':0.5}"; }
    static QByteArray nameless() { return "{'id':'b'}"; }
    static QByteArray both() { return listing(hp() + ',' + nameless()); }

    static QByteArray infoOf(const MeterObject *meter)
    {
        return QJsonDocument::fromVariant(meter->info())
            .toJson(QJsonDocument::Compact)
            .replace('"', '\'');
    }

private Q_SLOTS:
    /// The changes to the rows, then the meter signals in order.
    void changes_data()
    {
        table::begin();
        const QByteArray hurt = listing("{'id':'a','res':'meter/hp','value':0.1}," + nameless());
        const QByteArray three = listing(hp() + ",{'id':'c'}," + nameless());
        row("the same", both(), "");
        row("a value", hurt, " changed a");
        row("a late res", listing(hp() + ",{'id':'b','res':'mount'}"), "");
        row("a new position", listing(nameless() + ',' + hp()), "move 0>1");
        row("one more", three, "insert 1 added c");
        row("one fewer", listing(nameless()), "remove 0 removed a");
        row("there and back in a frame", hurt + both(), " changed a changed a");
        row("come and gone in a frame", three + both(), " added c removed c");
        row("gone and back in a frame", listing(nameless()) + both(),
            "remove 0; insert 0 removed a added a");
        row("the actor leaves", "{'type':'roster','actors':[]}", "remove 0-1 removed a removed b");
        row("another actor's", "{'actor':'x','meters':[{'id':'a'}]}", "");
    }
    void changes()
    {
        QFETCH(QByteArray, messages);
        Rig rig(both());
        MeterListModel *meters = rig.actor()->meters();
        ListWatch watch(meters);
        QString said;
        const auto note = [&](const QString &verb) {
            return [&said, verb](MeterObject *meter) { said += verb + meter->meterId(); };
        };
        connect(meters, &MeterListModel::meterAdded, &watch, note(u" added "_s));
        connect(meters, &MeterListModel::meterChanged, &watch, note(u" changed "_s));
        connect(meters, &MeterListModel::meterRemoved, &watch, note(u" removed "_s));
        rig.stream.push(messages);
        // Of two rows that swap, either may be the one that moves.
        QTEST(QString(watch.take().replace("move 1>0"_L1, "move 0>1"_L1) + said), "expected");
    }

    void filters_data()
    {
        table::begin();
        row("shared", "hp", "ac");
        row("one", "pet/", "c");
        row("case counts", "HP", "");
        row("not trimmed", "hp ", "");
        row("empty leaves out the nameless", "", "ac");
    }
    void filters()
    {
        QFETCH(QByteArray, messages);
        const Rig rig(listing(hp() + ',' + nameless() + ",{'id':'c','res':'pet/hp'}"));
        const MeterListModel *meters = rig.actor()->meters();
        const QString filter = QString::fromLatin1(messages.constData());
        const QList<MeterObject *> found = meters->list(filter);
        QString ids;
        for (const MeterObject *meter : found)
            ids += meter->meterId();
        QTEST(ids, "expected");
        QCOMPARE(meters->count(filter), found.size());
        QCOMPARE(meters->find(filter), found.value(0));
        QCOMPARE(meters->list().size(), 3);
    }

    void aMeterKeepsItsIdentity()
    {
        Rig rig(both());
        MeterListModel *meters = rig.actor()->meters();
        MeterObject *meter = meters->list().at(1);
        SignalWatch watch(meter);
        QVERIFY(meter->res().isNull());
        rig.stream.push(listing(hp() + ",{'id':'b','res':'mount'}"));
        QCOMPARE(watch.take(), u"label res"_s);
        rig.stream.push(listing("{'id':'b','res':'mount','value':1}"));
        QCOMPARE(watch.take(), u"index segments"_s);
        QCOMPARE(meters->find(u"mount"_s), meter);
        QCOMPARE(meter->index(), QVariant(1));
        QCOMPARE(column(meters, "meter"), u"b"_s);
    }

    void segmentsChangeInPlace()
    {
        Rig rig(both());
        KeyedListModel *segments = rig.actor()->meters()->find()->segments();
        ListWatch watch(segments);
        rig.stream.push(
            listing("{'id':'a','res':'meter/hp','segments':[{'value':2},{'color':'#11223344'}]}"));
        QCOMPARE(watch.take(), u"insert 1; change 0 fill"_s);
        QCOMPARE(column(segments, "fill"), u"1,0"_s);
        QCOMPARE(column(segments, "paint"), u"health,#44112233"_s);
    }

    void info_data()
    {
        table::begin();
        row("nameless and empty", "{}", "{'index':1,'segments':[]}");
        row("the first segment is repeated",
            "{'res':'hp','segments':[{'value':0.5,'color':'#01020304'},{'value':1}]}",
            "{'color':{'a':4,'b':3,'g':2,'r':1},'index':1,'res':'hp','segments':[{'color':{'a':4,'"
            "b':3,'g':2,'r':1},'value':0.5},{'value':1}],'value':0.5}");
    }
    void info()
    {
        QFETCH(QByteArray, messages);
        const Rig rig(listing(messages));
        QTEST(QString::fromUtf8(infoOf(rig.actor()->meters()->find())), "expected");
    }

    void aRemovedMeterAnswers()
    {
        Rig rig(both());
        std::shared_ptr<MeterObject> meter = rig.actor()->meters()->find()->shared_from_this();
        SignalWatch watch(meter.get());
        rig.stream.push(listing("{'id':'a','res':'meter/hp','value':0.25}") + listing(""));
        QCOMPARE(watch.take(), u"exists index segments"_s);
        rig.stream.push(both());
        QVERIFY(rig.actor()->meters()->find() != meter.get());
        QVERIFY(!meter->exists());
        QVERIFY(meter->index().isNull());
        QCOMPARE(infoOf(meter.get()),
                 "{'res':'meter/hp','segments':[{'value':0.25}],'value':0.25}");

        const QPointer<MeterObject> weak = meter.get();
        meter.reset();
        QVERIFY(!weak);
    }

    void qmlKeepsWhatItHolds()
    {
        QQmlEngine engine;
        Rig rig(both());
        QQmlComponent component(&engine);
        component.setData(
            "import QtQml\n"
            "import Hudscope.Models\n"
            "QtObject {\n"
            "    property MeterListModel meters\n"
            "    property var held\n"
            "    function hold() {\n"
            "        held = meters.find('hp');\n"
            "        return [held === meters.list()[0], meters.list().length, "
            "meters.list('').length,\n"
            "                meters.count, meters.countMatching('hp'), meters.find('x') === null,\n"
            "                meters.list(undefined)[1].res === null].join();\n"
            "    }\n"
            "    function read() {\n"
            "        return [held.exists, held.index === null, held.res, "
            "held.info().value].join();\n"
            "    }\n"
            "    function drop() { held = null; return ''; }\n"
            "}\n",
            {});
        MeterListModel *meters = rig.actor()->meters();
        const std::unique_ptr<QObject> holder(
            component.createWithInitialProperties({{u"meters"_s, QVariant::fromValue(meters)}}));
        QVERIFY2(holder, qPrintable(component.errorString()));
        const auto call = [&](const char *function) {
            engine.collectGarbage();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            QVariant result;
            QMetaObject::invokeMethod(holder.get(), function, Q_RETURN_ARG(QVariant, result));
            return result.toString();
        };
        const QPointer<MeterObject> weak = meters->find();
        QCOMPARE(call("hold"), u"true,2,1,2,1,true,true"_s);
        QCOMPARE(call("read"), u"true,false,meter/hp,0.5"_s);
        rig.stream.push("{'type':'reset'}");
        QCOMPARE(call("read"), u"false,true,meter/hp,0.5"_s);
        call("drop");
        QTRY_VERIFY(call("drop").isEmpty() && !weak);
    }
};

const bool isMeterListModelTestKnown = TestCase::add<MeterListModelTest>();

#include "meterlistmodeltest.moc"
