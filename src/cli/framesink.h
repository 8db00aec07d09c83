#pragma once

#include <QImage>

#include <memory>

/// Where the frames of a clip go. Everything throws FileError.
class FrameSink
{
public:
    FrameSink() = default;
    virtual ~FrameSink() = default;
    Q_DISABLE_COPY_MOVE(FrameSink)

    virtual void write(const QImage &frame) = 0;
    /// Without this, a video is not kept.
    virtual void finish() {}

    /// A `.webm` or `.mov` with alpha; else numbered PNG files, in a folder or named after a
    /// `.png`.
    static std::unique_ptr<FrameSink> open(const QString &path, QSize size, double framesPerSecond);
    static bool isVideo(const QString &path);
};

void writePng(const QImage &image, const QString &path);
