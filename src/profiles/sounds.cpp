#include "sounds.h"

#include "hud/basics.h"

#include <QDataStream>
#include <QIODevice>

#include <numbers>

namespace hud {
namespace {

constexpr quint32 SampleRate = 22050;

struct Note
{
    double hertz;
    double seconds;
};

QList<Note> notesOf(const QString &name)
{
    if (name == "beep"_L1)
        return {{880, 0.18}};
    if (name == "chime"_L1)
        return {{784, 0.14}, {1175, 0.4}};
    return {{988, 0.14}, {740, 0.14}, {988, 0.14}, {740, 0.24}};
}

QList<qint16> samplesOf(const QList<Note> &notes)
{
    constexpr double Loudness = 0.5 * 32767;
    constexpr double Attack = 0.005;
    QList<qint16> samples;
    for (const auto &[hertz, seconds] : notes) {
        for (int i = 0; i < seconds * SampleRate; ++i) {
            const double time = double(i) / SampleRate;
            const double envelope = std::min(1.0, time / Attack) * (1 - time / seconds);
            samples << qint16(Loudness * envelope * std::sin(2 * std::numbers::pi * hertz * time));
        }
    }
    return samples;
}

} // namespace

const QStringList &soundNames()
{
    static const QStringList names{u"beep"_s, u"chime"_s, u"alarm"_s};
    return names;
}

QByteArray soundFile(const QString &name)
{
    const QList<qint16> samples = samplesOf(notesOf(name));
    const auto dataBytes = quint32(2 * samples.size());
    constexpr quint16 Pcm = 1;
    constexpr quint16 Channels = 1;

    QByteArray file;
    QDataStream out(&file, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("RIFF", 4);
    out << 36 + dataBytes;
    out.writeRawData("WAVEfmt ", 8);
    out << quint32(16) << Pcm << Channels << SampleRate << 2 * SampleRate << quint16(2)
        << quint16(16);
    out.writeRawData("data", 4);
    out << dataBytes;
    for (const qint16 sample : samples)
        out << sample;
    return file;
}

} // namespace hud
