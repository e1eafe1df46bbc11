// Reads screenshots of Minesweeper: drawn ones, and those in the folder given, which
// tests/screenshots/take.py fills.
#include "tests/bench/measure.h"
#include "tests/support/screenshots.h"

#include <QDir>
#include <QGuiApplication>
#include <QPainter>
#include <ctime>
#include <map>

using namespace puzzlebox;
using namespace puzzlebox::bench;
using namespace puzzlebox::testing;

namespace {

struct Tally {
    std::map<Accuracy, int> counts;
    std::vector<double> times;

    void read(const QImage& image, const QStringList& rows) {
        const std::clock_t start = std::clock();
        const Finding found = findingIn(image);
        times.push_back(1000.0 * (std::clock() - start) / CLOCKS_PER_SEC);
        ++counts[accuracyOf(found, rows)];
    }

    void readVariants(const Screenshot& shot, Random& random) {
        for (const auto& [name, image] : variantsOf(shot, random))
            read(image, shot.rows);
    }

    void print(const std::string& skin) {
        const std::string what = skin + ", " + std::to_string(times.size()) + " pictures: ";
        reportAtLeast(what + "exact", 100.0 * counts[Accuracy::Exact] / times.size(), "%", 95);
        report(what + "with doubts that cover every wrong cell", counts[Accuracy::Doubted], "");
        report(what + "refused", counts[Accuracy::Refused], "");
        reportAtMost(what + "misread", counts[Accuracy::Misread], "", 0);
        reportAtMost(what + "slowest, in processor time", percentile(times, 100), "ms", 300);
    }
};

Screenshot screenshotIn(const QFileInfo& picture) {
    QFile truth(picture.dir().filePath(picture.completeBaseName() + ".txt"));
    truth.open(QIODevice::ReadOnly);
    QStringList rows = QString(truth.readAll()).split('\n');
    const QStringList board = rows.takeFirst().split(' ');
    return {QImage(picture.filePath()),
            {board[0].toInt(), board[1].toInt(), board[2].toInt(), board[3].toInt()},
            rows};
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication app(argc, argv);
    Random random(2026);
    std::map<QString, Tally> tallies;
    constexpr std::array<std::pair<Size, int>, 3> levels{{{{9, 9}, 10}, {{16, 16}, 40}, {{30, 16}, 99}}};
    for (const QString& skin : drawnSkins) {
        for (int game = 0; game < 15; ++game) {
            const auto [size, mines] = levels[game % 3];
            const QStringList rows = playedRows(size, mines, random, game % 4 == 3);
            const Screenshot shot = drawnScreenshot(skin, rows, game < 3 ? 16 : 17 + random.below(32));
            tallies["drawn " + skin].readVariants(shot, random);
            if (game >= 3)
                continue;
            QImage desktop(3840, 2160, QImage::Format_RGB32);
            desktop.fill(Qt::darkCyan);
            QPainter(&desktop).drawImage(900, 300, scaledBy(shot.image, 1 + game));
            tallies["drawn, on a 4K desktop"].read(desktop, shot.rows);
        }
    }
    for (const QString& folder : QGuiApplication::arguments().mid(1))
        for (const QFileInfo& picture : QDir(folder).entryInfoList({"*.png"}))
            tallies[picture.fileName().section('_', 0, 0)].readVariants(screenshotIn(picture), random);
    for (auto& [skin, tally] : tallies)
        tally.print(skin.toStdString());
}
