#include "app/book/printout.h"
#include "app/games/maze/maze_pages.h"
#include "app/games/mines/mines_pages.h"
#include "app/games/slide/slide_pages.h"
#include "tests/bench/measure.h"
#include "tests/bench/memory.h"
#include "widgets/controls/appearance.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

using namespace puzzlebox;

namespace {

struct Order {
    std::string what;
    book::BookSpec spec;
    int runs = 1;
    double mostSeconds = 0; ///< None where there is no target.
    double mostMegabytes = 0;
};

/// Noise, which packs as badly as any photo.
bool savePhoto(const QString& path) {
    QImage photo(800, 600, QImage::Format_RGB32);
    Random random(1);
    for (int y = 0; y < photo.height(); ++y)
        for (int x = 0; x < photo.width(); ++x)
            photo.setPixel(x, y, static_cast<QRgb>(random.next()));
    return photo.scaled(4000, 3000, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).save(path);
}

std::vector<Order> orders(const QString& photo) {
    const auto of = [](std::vector<book::Part> parts, int count, book::Levels levels) {
        return book::BookSpec{.parts = std::move(parts), .name = "Mia", .levels = levels, .count = count};
    };
    const auto inColour = [](book::BookSpec spec, std::optional<int> age = {}) {
        spec.inColour = true;
        spec.age = age;
        return spec;
    };
    const book::Part mazes{&maze::pageMaker()};
    const book::Part scenes{&maze::pageMaker(), {.options = {{"scene", "any"}}}};
    const book::Part pencil{&mines::pageMaker()};
    const book::Part cutOuts{&slide::pageMaker()};
    const book::Part photos{&slide::pageMaker(), {.options = {{"picture", photo}}}};
    const book::Levels usual = book::levelsForAge({});
    return {{"100 mazes, First to Hard", of({mazes}, 100, usual), 5, 1, 2},
            {"100 mazes, First to Expert", of({mazes}, 100, {0, 4}), 5, 1, 2},
            {"100 mazes, all Expert", of({mazes}, 100, {4, 4}), 3, 1, 2},
            {"24 colour scenes, age 5", inColour(of({scenes}, 24, book::levelsForAge(5)), 5), 5, 2, 3},
            {"24 colour scenes, age 8", inColour(of({scenes}, 24, book::levelsForAge(8)), 8), 5, 2, 3},
            {"100 pencil puzzles", of({pencil}, 100, {0, 4})},
            {"100 sliding puzzles", of({cutOuts}, 100, {0, 4})},
            {"1,000 mazes, First to Hard", of({mazes}, 1000, usual), 1, 10, 20},
            {"1,000 mazes, First to Expert", of({mazes}, 1000, {0, 4}), 1, 10, 20},
            {"1,000 colour scenes, age 8", inColour(of({scenes}, 1000, book::levelsForAge(8)), 8)},
            {"1,000 photo puzzles", inColour(of({photos}, 1000, {2, 4}))},
            {"1,000 of all three games, age 8",
             inColour(of({mazes, pencil, cutOuts}, 1000, book::levelsForAge(8)), 8)}};
}

void reportAgainstAny(const std::string& what, double figure, const char* unit, double target) {
    target > 0 ? bench::reportAtMost(what, figure, unit, target) : bench::report(what, figure, unit);
}

/// From the order to the file on disk, with answers. A printer is sent that same file.
void measure(Order order) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("book.pdf");
    const double ms = bench::medianMilliseconds(order.runs, [&] {
        ++order.spec.seed;
        auto made = book::makeBook(order.spec);
        const Result<> done =
            made
                ? book::savePdf(*book::printoutOf(std::make_shared<const book::Book>(std::move(*made))), path)
                : made.error();
        if (!done)
            qFatal("%s", qPrintable(done.error().message));
    });
    reportAgainstAny(order.what + ": time", ms / 1000, "s", order.mostSeconds);
    reportAgainstAny(order.what + ": size", static_cast<double>(QFileInfo(path).size()) / 1e6, "MB",
                     order.mostMegabytes);
    if (order.spec.count == book::mostPuzzles)
        bench::reportAtMost(order.what + ": peak memory", bench::peakMegabytes(), "MB", 200);
}

} // namespace

/// `book_bench [WORDS]` measures the books whose names hold those words. Each has a process to itself, so
/// that the peak of memory is its own.
int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    useAppFont();
    const QStringList arguments = QGuiApplication::arguments();
    if (arguments.value(1) == "--one") {
        measure(orders(arguments.value(3)).at(arguments.value(2).toInt()));
        return 0;
    }
    const QTemporaryDir folder;
    const QString photo = folder.filePath("photo.jpg");
    bool isWell = savePhoto(photo);
    const std::vector<Order> all = orders(photo);
    for (size_t index = 0; index < all.size(); ++index)
        if (QString::fromStdString(all[index].what).contains(arguments.value(1)))
            isWell &= QProcess::execute(QGuiApplication::applicationFilePath(),
                                        {"--one", QString::number(index), photo}) == 0;
    return isWell ? 0 : 1;
}
