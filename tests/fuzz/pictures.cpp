#include "checks.h"
#include "targets.h"

#include "pictures/compiled.h"
#include "pictures/displaynames.h"
#include "pictures/vpk.h"

namespace fuzz {

void vpk(const QByteArray &input)
{
    const QString path = writeScratchFile(u"pak01_dir.vpk"_s, input);
    writeScratchFile(u"pak01_000.vpk"_s, input);
    QHash<QString, pictures::VpkEntry> entries;
    failureOf([&] { entries = pictures::listVpk(path, {QString(), u"a"_s, u"a/b"_s}); });
    for (const pictures::VpkEntry &entry : std::as_const(entries)) {
        failureOf([&] {
            require(pictures::readVpk(path, entry).size() == entry.preloadLength + entry.length,
                    "a file has the length that is listed");
        });
    }
    // No checksum would survive a mutation, so the translations' reader gets the bytes as they are.
    for (const QString &name : pictures::displayNamesIn(input, dotaArt(), {u"dota2:hero:axe"_s}))
        require(!name.isEmpty() && !name.contains(u'\n'), "a name is one line", name.toUtf8());
}

void compiled(const QByteArray &input)
{
    failureOf([&] {
        const auto texture = pictures::readTexture(input);
        if (const auto *image = std::get_if<QImage>(&texture))
            require(!image->isNull(), "a texture that is not refused has pixels");
        else
            require(input.endsWith(std::get<QByteArray>(texture)), "a file within is its end");
    });
    failureOf([&] {
        require(input.contains(pictures::readVectorGraphic(input)), "an SVG is part of its file");
    });
}

} // namespace fuzz
