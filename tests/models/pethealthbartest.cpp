#include "watch.h"

#include <QMetaProperty>
#include <QSignalSpy>

using table::row;

class PetHealthBarTest : public TestCase
{
    Q_OBJECT

    static QByteArray moss() { return "{'pet':{'name':'Moss','percent':0.5,'maxHealth':200}}"; }

private Q_SLOTS:
    void withoutAPet()
    {
        const Rig rig("{'name':'Aria'}");
        const PetHealthBar *pet = rig.actor()->pet();
        QVERIFY(!pet->exists());
        QCOMPARE(pet->percent(), 1.0);
        QVERIFY(pet->maxBonus().isNull());
        QVERIFY(pet->percentBonus().isNull());
        QCOMPARE(pet->debugString(), u"no pet"_s);
    }

    void viewsCannotWrite()
    {
        const QMetaObject &meta = PetHealthBar::staticMetaObject;
        for (int i = meta.propertyOffset(); i < meta.propertyCount(); ++i)
            QVERIFY2(!meta.property(i).isWritable(), meta.property(i).name());
    }

    void notifies_data()
    {
        table::begin();
        row("the same", moss(), "");
        row("a name", "{'pet':{'name':'Fern'}}", "name");
        row("a drift", "{'pet':{'percent':0.4,'overtime':true}}",
            "debugString health percent valueText");
        row("a blow", "{'pet':{'percent':0.4}}",
            "debugString health percent pulse pulseCount pulsed valueText");
        row("the maximum", "{'pet':{'maxHealth':100}}", "debugString health maxHealth valueText");
        row("a status", "{'pet':{'status':2}}", "debugString overTime status");
        row("a status with no trend", "{'pet':{'status':7}}", "debugString status");
        row("conditions that come to the same", "{'pet':{'conditions':[]}}", "");
        row("a bonus with no capacity", "{'pet':{'bonusPercent':0.5}}", "");
        row("a capacity", "{'pet':{'maxBonus':50}}", "maxBonus percentBonus");
        row("a symbol", "{'pet':{'symbol':1}}", "debugString symbol");
        row("the second", "{'pet':{'symbol2':1}}", "symbol2");
        row("a skin", "{'pet':{'skin':'snow'}}", "skin skinName");
        row("removed", "{'pet':false}",
            "debugString exists health maxHealth name percent valueText");
    }
    void notifies()
    {
        QFETCH(QByteArray, messages);
        Rig rig(moss());
        SignalWatch watch(rig.actor()->pet());
        rig.stream.push(messages);
        QTEST(watch.take(), "expected");
    }

    void flashes_data()
    {
        table::begin();
        const QByteArray loss = "{'pet':{'pulse':2}}";
        row("two equal pulses in a frame", loss + loss, "22");
        row("there and back in a frame", "{'pet':{'percent':0.1}} {'pet':{'percent':0.5}}", "21");
        row("none for a pet that is gone", loss + "{'pet':false}", "");
        row("none for the pet before", loss + "{'pet':{'id':2}}", "");
        row("only the new pet's own", loss + "{'pet':{'id':2,'pulse':1}}", "1");
    }
    void flashes()
    {
        QFETCH(QByteArray, messages);
        Rig rig(moss());
        const QSignalSpy pulsed(rig.actor()->pet(), &PetHealthBar::pulsed);
        rig.stream.push(messages);
        QString pulses;
        for (const QVariantList &arguments : pulsed)
            pulses += arguments.first().toString();
        QTEST(pulses, "expected");
        QCOMPARE(rig.actor()->pet()->pulse(), pulses.right(1).toInt());
    }

    void resettingThePulseIsLocal()
    {
        Rig rig("{'pet':{'percent':1}}");
        PetHealthBar *pet = rig.actor()->pet();
        rig.stream.push("{'pet':{'pulse':1}}");
        SignalWatch watch(pet);
        rig.stream.push("{'pet':{'pulse':1}}");
        QCOMPARE(watch.take(), u"pulseCount pulsed"_s);
        pet->resetPulse();
        pet->resetPulse();
        QCOMPARE(watch.take(), u"pulse"_s);
        rig.stream.push("{'pet':{'name':'Moss'}}");
        QCOMPARE(pet->pulse(), 0);
        QCOMPARE(pet->pulseCount(), 2);
        QCOMPARE(rig.stream.state().sources.at(0).actors.at(0).pet->lastPulse, 1);
    }

    void symbolsAreHashes()
    {
        Rig rig(moss());
        rig.stream.push("{'pet':{'symbol':171,'symbol2':'feet_horseshoe'}}");
        QCOMPARE(rig.actor()->pet()->symbol(), 171U);
        QCOMPARE(rig.actor()->pet()->symbol2(), 0x7BB765F7U);
    }

    void theBonusIsALayerOverHealth()
    {
        Rig rig("{'pet':{'percent':0.5}}");
        LayerList *layers = rig.actor()->pet()->layers();
        ListWatch watch(layers);
        rig.stream.push("{'pet':{'maxBonus':10,'bonusPercent':0.25}}");
        QCOMPARE(watch.take(), u"insert 1"_s);
        QCOMPARE(column(layers, "fill"), u"0.5,0.25"_s);
        QCOMPARE(column(layers, "paint"), u"pet,bonus"_s);
    }
};

const bool isPetHealthBarTestKnown = TestCase::add<PetHealthBarTest>();

#include "pethealthbartest.moc"
