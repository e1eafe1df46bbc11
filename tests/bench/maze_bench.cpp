#include "app/games/maze/illustrated_rules.h"
#include "app/games/maze/masks.h"
#include "gamecore/maze/generate/generate.h"
#include "gamecore/maze/generate/maze_recipe.h"
#include "gamecore/maze/generate/scenes.h"
#include "gamecore/maze/maze_rules.h"
#include "tests/bench/measure.h"
#include "widgets/paint/maze/maze_painter.h"
#include "widgets/paint/maze/play_painter.h"

#include <QGuiApplication>
#include <QPainter>
#include <atomic>
#include <cstdlib>

using namespace puzzlebox;
using namespace puzzlebox::maze;
using namespace puzzlebox::bench;

namespace {

std::atomic<size_t> heldBytes;
std::atomic<size_t> peakBytes;
constexpr size_t header = alignof(std::max_align_t);

} // namespace

// Every allocation carries its size, so that the peak can be counted.
void* operator new(size_t size) {
    auto* block = static_cast<char*>(std::malloc(size + header));
    if (!block)
        std::abort();
    std::memcpy(block, &size, sizeof size);
    peakBytes = std::max<size_t>(peakBytes, heldBytes += size);
    return block + header;
}

Q_NEVER_INLINE void operator delete(void* memory) noexcept {
    if (!memory)
        return;
    char* block = static_cast<char*>(memory) - header;
    size_t size = 0;
    std::memcpy(&size, block, sizeof size);
    heldBytes -= size;
    std::free(block);
}

void operator delete(void* memory, size_t /*size*/) noexcept {
    operator delete(memory);
}

namespace {

constexpr Size huge{1000, 1000};

/// The floor: a backtracker for square cells only, with a padded grid of unvisited cells, a byte for the
/// way back in place of a stack, and a table that picks a direction from the mask of free neighbours.
int bareLoop(Random random) {
    constexpr int stride = huge.columns + 2;
    constexpr std::array offsets{1, -1, stride, -stride};
    std::array<std::array<std::uint8_t, 12>, 16> picks{};
    for (unsigned mask = 1; mask < 16; ++mask)
        for (int draw = 0; draw < 12;)
            forEachSide(mask, [&](int side) { picks[mask][draw++] = side; });
    std::vector<std::uint8_t> unvisitedStorage(stride * (huge.rows + 2));
    std::vector<std::uint8_t> backStorage(unvisitedStorage.size());
    std::uint8_t* const unvisited = unvisitedStorage.data();
    std::uint8_t* const back = backStorage.data();
    for (int y = 1; y <= huge.rows; ++y)
        std::fill_n(unvisited + y * stride + 1, huge.columns, 1);

    constexpr std::ptrdiff_t root = stride + 1;
    unvisited[root] = 0;
    for (std::ptrdiff_t cell = root;;) {
        const int free = unvisited[cell + 1] | unvisited[cell - 1] << 1 | unvisited[cell + stride] << 2 |
                         unvisited[cell - stride] << 3;
        if (free != 0) {
            const int side = picks[free][((random.next() >> 32U) * 12) >> 32U];
            cell += offsets[side];
            unvisited[cell] = 0;
            back[cell] = side ^ 1;
        } else if (cell != root) {
            cell += offsets[back[cell]];
        } else {
            return back[backStorage.size() / 2];
        }
    }
}

template <typename Work>
double peakBytesOf(Work work) {
    const size_t before = peakBytes = heldBytes.load();
    work();
    return static_cast<double>(peakBytes - before);
}

void generators() {
    Random random(1);
    volatile int kept = 0;
    const auto timeBareLoop = [&] { return millisecondsOf([&] { kept = bareLoop(Random(random.next())); }); };
    // Each run is paired with a run of the bare loop, so that both meet the same noise.
    const auto timesBareLoop = [&](auto work) {
        std::vector<double> ratios(7);
        std::ranges::generate(ratios, [&] { return millisecondsOf(work) / timeBareLoop(); });
        return percentile(ratios, 50);
    };
    report("Bare loop, 1000x1000", medianMilliseconds(7, timeBareLoop), "ms");

    for (size_t index = 0; index < algorithmKeys.size(); ++index) {
        const std::string name = algorithmKeys[index];
        const auto make = [&](Size size) {
            return build({.size = size, .algorithm = static_cast<Algorithm>(index)}, random);
        };
        const auto makeHuge = [&] { kept = make(huge)->start; };
        const auto makeSmall = [&] {
            for (int count = 0; count < 100; ++count)
                kept = make({100, 100})->start;
        };
        reportAtMost(name + ", against the bare loop", timesBareLoop(makeHuge), "x", index == 0 ? 1.5 : 8);
        const Maze maze = *make(huge);
        reportAtMost(name + ", its solution against the bare loop",
                     timesBareLoop([&] { kept = shortestRoute(maze).back(); }), "x", 1.5);
        const double growth = medianMilliseconds(5, makeHuge) / medianMilliseconds(3, makeSmall);
        reportAtMost(name + ", time per cell at 1000x1000 over 100x100", growth, "x", 2);
        reportAtMost(name + ", peak memory to make and solve",
                     peakBytesOf([&] { kept = shortestRoute(*make(huge)).back(); }) / huge.cells(), "B/cell",
                     24);
    }
    for (const Shape shape : {Shape::Hex, Shape::Triangle, Shape::Circle}) {
        const Size size = likeSquares(shape, {750, 750});
        const double share = static_cast<double>(Lattice(shape, size).cells()) / huge.cells();
        report(std::string("backtracker, ") + shapeKeys[static_cast<size_t>(shape)] +
                   ", per cell against the bare loop",
               timesBareLoop([&] { kept = build({shape, size}, random)->start; }) / share, "x");
    }
    const Spec full{.size = huge, .loops = 10, .keys = mostLocks, .enemies = mostEnemies, .stars = mostStars};
    double bytes = 0;
    report("1000x1000 with loops, 4 keys, 8 enemies and 3 stars",
           millisecondsOf([&] { bytes = peakBytesOf([&] { kept = build(full, random)->start; }); }), "ms");
    reportAtMost("the same, peak memory", bytes / huge.cells(), "B/cell", 24);
}

void levels() {
    Random random(2);
    const auto timeOf = [&](const Recipe& recipe) {
        return millisecondsOf([&] {
            const auto game =
                illustratedRules().create(*withMaskRead(recipe), random, Rulebook::Dealing::Now, {});
            if (!game)
                qFatal("%s", qPrintable(game.error().message));
        });
    };
    for (const Level& level : rules().levels()) {
        std::vector<double> times(300);
        std::ranges::generate(times, [&] { return timeOf(level.recipe); });
        reportAtMost("Level " + level.recipe.level.toStdString() + ", slowest of 300", percentile(times, 100),
                     "ms", 20);
    }
    for (const char* mask : {"text:A", "dinosaur", "text:曦"})
        for (const Recipe& recipe :
             {Recipe{"first", {5, 4}, {{revealOption, mask}}}, Recipe{{}, huge, {{revealOption, mask}}}})
            report(std::string("Hiding ") + mask + (recipe.size == huge ? ", 1000x1000" : ", First"),
                   medianMilliseconds(5, [&] { timeOf(recipe); }), "ms");
    for (const int first : {1, 101, 100'001}) {
        std::vector<double> times;
        std::vector<double> winding;
        for (int run = 0; run < 300; ++run) {
            const Recipe recipe = journeyRecipe(first + run / 3, true, true);
            (specOf(recipe).shape == Shape::Winding ? winding : times).push_back(timeOf(recipe));
        }
        const std::string name = "Journey " + std::to_string(first) + " to " + std::to_string(first + 99);
        report(name + ", median", percentile(times, 50), "ms");
        reportAtMost(name + ", slowest with cells", percentile(times, 100), "ms", 20);
        reportAtMost(name + ", slowest with winding paths", percentile(winding, 100), "ms", 20);
    }
}

/// Each scene three times. Its drawing is read the first time, and that counts.
void scenes() {
    QImage screen(1600, 1000, QImage::Format_RGB32);
    Random random(4);
    for (Level level : rules().levels()) {
        std::vector<double> making;
        std::vector<double> painting;
        for (int round = 0; round < 3; ++round)
            for (const Choice& scene : allScenes()) {
                level.recipe.options["scene"] = scene.key;
                GamePtr game;
                making.push_back(millisecondsOf([&] {
                    game = std::move(
                        *illustratedRules().create(level.recipe, random, Rulebook::Dealing::Now, {}));
                }));
                painting.push_back(millisecondsOf([&] {
                    QPainter painter(&screen);
                    paintMazePuzzle(painter, game->as<MazeGame>(), screen.rect(), Theme::light(), false);
                }));
            }
        const std::string name = "Scene at " + level.recipe.level.toStdString();
        report(name + ", median", percentile(making, 50), "ms");
        reportAtMost(name + ", slowest of " + std::to_string(making.size()), percentile(making, 100), "ms",
                     50);
        report(name + ", painted at 1600x1000, median", percentile(painting, 50), "ms");
    }
}

} // namespace

/// With no argument it runs every part; otherwise "generators", "levels" or "scenes".
int main(int argc, char** argv) try {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication app(argc, argv);
    const QString part = QGuiApplication::arguments().value(1);
    if (part.isEmpty() || part == "generators")
        generators();
    if (part.isEmpty() || part == "levels")
        levels();
    if (part.isEmpty() || part == "scenes")
        scenes();

} catch (const std::exception& failure) {
    std::puts(failure.what());
    return 1;
}
