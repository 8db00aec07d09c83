#include "profiles/placement.h"
#include "support/testcase.h"

class PlacementTest : public TestCase
{
    Q_OBJECT

    static constexpr QSizeF LayoutView{1280, 720};
    static constexpr QSizeF Box{100, 50};
    static constexpr double None = -1000;

private Q_SLOTS:
    void snapping_data()
    {
        QTest::addColumn<QPointF>("from");
        QTest::addColumn<QPointF>("to");
        QTest::addColumn<QPointF>("guides");
        const auto row = [](const char *name, QPointF from, QPointF to, QPointF guides) {
            QTest::newRow(name) << from << to << guides;
        };
        row("the grid", {99, 397}, {96, 400}, {None, None});
        row("the near margins", {39, 25}, {32, 32}, {32, 32});
        row("just out of reach", {40, 24}, {40, 24}, {None, None});
        row("the far margins", {1145, 641}, {1148, 638}, {1248, 688});
        row("the centre", {585, 340}, {590, 335}, {640, 360});
        row("another's near edges", {305, 199}, {301, 203}, {301, 203});
        row("its far edges", {399, 255}, {401, 253}, {501, 303});
        row("the gap after it", {525, 320}, {521, 323}, {521, 323});
        row("the gap before it", {178, 130}, {181, 133}, {281, 183});
        row("the nearer of two lines", {96, 330}, {96, 335}, {None, 360});
        row("not off the stage", {-70, 900}, {0, 670}, {None, None});
        row("nor onto a line that is", {1290, -68}, {1180, 0}, {None, None});
    }
    void snapping()
    {
        QFETCH(QPointF, from);
        QFETCH(QPointF, to);
        const hud::Snap snap =
            hud::snapped({from, Box}, LayoutView, {{301, 203, 200, 100}, {1072, 0, 200, 100}});
        QCOMPARE(snap.box, QRectF(to, Box));
        QTEST(QPointF(snap.guideX.value_or(None), snap.guideY.value_or(None)), "guides");
    }

    void aBoxLargerThanTheCanvasKeepsItsCornerInSight()
    {
        QCOMPARE(hud::keptOnCanvas({50, -50, 2000, 900}, LayoutView), QRectF(0, 0, 2000, 900));
    }

    void anchors_data()
    {
        QTest::addColumn<QPointF>("corner");
        QTest::addColumn<QPointF>("anchor");
        QTest::addColumn<QPointF>("offset");
        const auto row = [](const char *name, QPointF corner, QPointF anchor, QPointF offset) {
            QTest::newRow(name) << corner << anchor << offset;
        };
        row("top left", {32, 40}, {0, 0}, {32, 40});
        row("top right", {1148, 40}, {1, 0}, {32, 40});
        row("bottom left", {32, 520}, {0, 1}, {32, 150});
        row("in the bottom right corner", {1180, 670}, {1, 1}, {0, 0});
        row("the centre", {590, 335}, {0.5, 0.5}, {0, 0});
        row("left of it and below", {500, 400}, {0.5, 0.5}, {-90, 65});
        row("the middle of an edge", {600, 638}, {0.5, 1}, {10, 32});
    }
    void anchors()
    {
        QFETCH(QPointF, corner);
        QFETCH(QPointF, anchor);
        QCOMPARE(hud::nearestAnchor({corner, Box}, LayoutView), anchor);
        const QPointF offset = hud::offsetFrom(anchor, {corner, Box}, LayoutView);
        QTEST(offset, "offset");
        QCOMPARE(std::signbit(offset.x()), offset.x() < 0);
    }

    void anotherAnchorMovesNothing()
    {
        const QRectF box({203, 417}, Box);
        for (const double x : {0.0, 0.5, 1.0}) {
            for (const double y : {0.0, 0.5, 1.0}) {
                const hud::Widget widget{.anchor = {x, y},
                                         .offset = hud::offsetFrom({x, y}, box, LayoutView)};
                const QSizeF room = LayoutView - Box;
                QCOMPARE(QPointF(x * room.width(), y * room.height()) + widget.shift(),
                         box.topLeft());
            }
        }
    }
};

const bool isPlacementTestKnown = TestCase::add<PlacementTest>();

#include "placementtest.moc"
