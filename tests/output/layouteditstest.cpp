#include "profiles/layoutedits.h"
#include "props.h"

class LayoutEditsTest : public TestCase
{
    Q_OBJECT

    static QList<hud::Widget> widgets()
    {
        return props::profile(
                   "'widgets':[{'id':'a','kind':'pet'},{'id':'b','kind':'name','parent':'row'},"
                   "{'id':'row','kind':'row'},{'id':'c','kind':'name','parent':'row'},{'id':'d','"
                   "kind':'pet'}]")
            .layout(hud::Screen::Overlay)
            .widgets;
    }

    /// Such as "a row >b", with a ">" for each level.
    static QString outlineOf(const QList<hud::Widget> &list)
    {
        QStringList lines;
        for (const auto &[widget, depth] : hud::asOutline(list))
            lines.append(QString(depth, u'>') + widget.id);
        return lines.join(u' ');
    }

private Q_SLOTS:
    void aContainerIsCopiedWithWhatItHolds()
    {
        QList<hud::Widget> list = widgets();
        QCOMPARE(hud::pasteWidgets(list, hud::withContents(list, {u"row"_s, u"b"_s})),
                 QStringList{u"row-2"_s});
        QCOMPARE(outlineOf(list), u"a row >b >c d row-2 >name >name-2"_s);
        QCOMPARE(hud::findById(list, u"row-2"_s)->offset, QPointF(24, 24));
    }

    void aCopyStaysInItsContainerWhereThereIsOne()
    {
        const QList<hud::Widget> copied = hud::withContents(widgets(), {u"c"_s});
        QList<hud::Widget> same = widgets();
        hud::pasteWidgets(same, copied);
        QCOMPARE(outlineOf(same), u"a row >b >c >name d"_s);
        QList<hud::Widget> another;
        hud::pasteWidgets(another, copied);
        QCOMPARE(outlineOf(another), u"name"_s);
    }

    void widgetsChangePlacesAmongTheirSiblings()
    {
        QList<hud::Widget> list = widgets();
        hud::reorderWidgets(list, {u"a"_s, u"b"_s}, true);
        QCOMPARE(outlineOf(list), u"row >c >b a d"_s);
        hud::reorderWidgets(list, {u"row"_s, u"a"_s}, false);
        QCOMPARE(outlineOf(list), u"row >c >b a d"_s);
    }
};

const bool isLayoutEditsTestKnown = TestCase::add<LayoutEditsTest>();

#include "layouteditstest.moc"
