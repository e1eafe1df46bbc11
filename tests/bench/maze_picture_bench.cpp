#include "tests/bench/measure.h"
#include "tests/support/maze_pictures.h"

#include <QGuiApplication>

using namespace puzzlebox;
using namespace puzzlebox::bench;
using namespace puzzlebox::testing;

namespace {

constexpr int picturesOfAKind = 200;

void measureKind(int kind) {
    std::array<int, outcomeNames.size()> counts{};
    std::vector<double> times;
    for (int seed = 3000; seed < 3000 + picturesOfAKind; ++seed) {
        Random random(16 * seed + kind);
        const MazePicture drawn = drawnMaze(static_cast<PictureKind>(kind), random);
        Finding found;
        times.push_back(millisecondsOf([&] { found = readAsMaze(drawn.image); }));
        ++counts[static_cast<int>(outcomeOf(found, drawn))];
    }
    const std::string name = std::string(pictureKindNames[kind]) + ": ";
    for (size_t outcome = 0; outcome + 1 < counts.size(); ++outcome)
        report(name + outcomeNames[outcome], 100.0 * counts[outcome] / picturesOfAKind, "%");
    reportAtMost(name + outcomeNames.back(), 100.0 * counts.back() / picturesOfAKind, "%", 0);
    report(name + "median time", percentile(times, 50), "ms");
}

void measurePhonePhoto() {
    Random random(1);
    MazePicture drawn = drawnMaze(PictureKind::Photo, random);
    drawn.image = drawn.image.scaled(4000, 3000, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
    Finding found;
    const double time = medianMilliseconds(3, [&] { found = readAsMaze(drawn.image); });
    reportAtLeast("A photo of over 12 megapixels: exact", outcomeOf(found, drawn) == Outcome::Exact ? 1 : 0,
                  "photo", 1);
    reportAtMost("A photo of over 12 megapixels: time", time, "ms", 2000);
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication app(argc, argv);
    for (int kind = 0; kind < std::ssize(pictureKindNames); ++kind)
        measureKind(kind);
    measurePhonePhoto();
    return 0;
}
