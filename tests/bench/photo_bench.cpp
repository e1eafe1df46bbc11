#include "app/pictures/photo.h"
#include "tests/bench/measure.h"
#include "tests/bench/memory.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>

using namespace puzzlebox;
using namespace puzzlebox::bench;

namespace {

void measureReading(const QString& path) {
    bool wasRead = false;
    const double time = millisecondsOf([&] { wasRead = static_cast<bool>(readPhoto(path)); });
    reportAtLeast("100-megapixel JPEG: read", wasRead ? 1 : 0, "photo", 1);
    report("100-megapixel JPEG: time, off the window's thread", time, "ms");
    reportAtMost("100-megapixel JPEG: peak memory", peakMegabytes(), "MB", 300);
}

bool writeHugePhoto(const QString& path) {
    QImage picture(12248, 8165, QImage::Format_RGB888);
    for (int y = 0; y < picture.height(); ++y)
        std::generate_n(picture.scanLine(y), picture.bytesPerLine(),
                        [x = 0, y]() mutable { return (++x / 7) ^ y; });
    return picture.save(path, "jpeg", 90);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication app(argc, argv);
    if (argc == 2) {
        measureReading(QCoreApplication::arguments()[1]);
        return 0;
    }
    // A second process reads the photo, so that making it does not count towards the peak.
    const QTemporaryDir folder;
    const QString path = folder.filePath("huge.jpg");
    return writeHugePhoto(path) ? QProcess::execute(QCoreApplication::applicationFilePath(), {path}) : 1;
}
