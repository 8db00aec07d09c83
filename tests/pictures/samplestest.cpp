#include "archives.h"
#include "support/testcase.h"

#include "pictures/compiled.h"
#include "pictures/imagefiles.h"
#include "pictures/picturestore.h"

#include <QDir>

using namespace archives;
using namespace hud::pictures;

/// Files from Valve's own tools, which are not the project's to ship.
class SamplesTest : public TestCase
{
    Q_OBJECT

    static QDir folder() { return {qEnvironmentVariable("HUDSCOPE_SAMPLES") + "/source2"_L1}; }

    static QByteArray sample(const QString &name)
    {
        QFile file(folder().filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private Q_SLOTS:
    void initTestCase()
    {
        if (qEnvironmentVariableIsEmpty("HUDSCOPE_SAMPLES"))
            QSKIP("HUDSCOPE_SAMPLES is not set");
    }

    void eachTextureLooksLikeItsSource()
    {
        const User user;
        Files files;
        for (const QFileInfo &file : folder().entryInfoList({u"*.vtex_c"_s}))
            files.insert(u"panorama/images/items/%1_png.vtex_c"_s.arg(file.baseName()),
                         sample(file.fileName()));
        user.install(u"dota2"_s, files);
        hud::PictureStore store;
        int compared = 0;
        for (const QFileInfo &file : folder().entryInfoList({u"*.vtex_c"_s})) {
            const QImage image = store.image("dota2:item:"_L1 + file.baseName());
            QVERIFY2(!image.isNull(), qPrintable(file.fileName()));
            for (const QString &right : folder().entryList({file.baseName() + ".*png"_L1})) {
                const double error = meanError(image, QImage(folder().filePath(right)));
                qInfo().noquote() << file.fileName() << "has a mean error of" << error;
                // An opaque picture's alpha cannot be wrong, and must not flatter its colours.
                QCOMPARE_LE(error * 4 / 3, 3);
                ++compared;
            }
        }
        QCOMPARE_GE(compared, 5);
    }

    void vectorGraphicsAreDrawn()
    {
        const QImage pip = drawSvg(readVectorGraphic(sample(u"pip-left.vsvg_c"_s)), 0);
        QCOMPARE(pip.size(), QSize(13, 20));
        QCOMPARE(pip.pixelColor(6, 10), QColor(0xE1, 0xE8, 0xF8));
        const QImage rifle = drawSvg(sample(u"cs2-ak47.svg"_s), 0);
        QCOMPARE(rifle.height(), 32);
        QCOMPARE_GT(meanError(rifle, plain(Qt::transparent, rifle.size())), 30);
    }

    void archivesPassTheirOwnChecksums()
    {
        for (const auto &[name, count] :
             {std::pair(u"steamdb_test_dir.vpk"_s, 3), std::pair(u"steamdb_test_single.vpk"_s, 3),
              std::pair(u"preload.vpk"_s, 1)}) {
            const QString path = folder().filePath(name);
            const QHash<QString, VpkEntry> entries = listVpk(path, {QString()});
            QCOMPARE(entries.size(), count);
            for (const VpkEntry &entry : entries)
                QVERIFY(!readVpk(path, entry).isEmpty());
        }
    }
};

const bool isSamplesTestKnown = TestCase::add<SamplesTest>();

#include "samplestest.moc"
