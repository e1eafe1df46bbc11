#include "gamecore/maze/formats/blocks.h"
#include "gamecore/maze/formats/maze_formats.h"
#include "gamecore/maze/game/maze_game.h"
#include "gamecore/maze/model/maze_json.h"
#include "tests/support/core/foreign_files.h"
#include "tests/support/core/test_class.h"

namespace maze_formats_test {

using namespace puzzlebox;
using namespace puzzlebox::maze;
using namespace puzzlebox::testing;

namespace {

constexpr std::uint32_t white = 0xFFFFFFFF, black = 0xFF000000;

const Maze& mazeIn(const Playthrough& game) {
    return game.history.game().as<MazeGame>().maze();
}

Playthrough anyMaze(Random& random, int smallest) {
    return *begin(rules(),
                  {{},
                   {smallest + random.below(14), smallest + random.below(14)},
                   {{"algorithm", algorithmKeys[random.below(7)]}, {"loops", 20 * random.below(2)}}},
                  random.next());
}

/// Size, start, goals and the shortest way's length.
QString summaryOf(const QByteArray& text) {
    const QJsonObject puzzle = puzzleIn(text);
    const auto maze = mazeFromJson(puzzle);
    if (!maze)
        return puzzle["error"].toString() + maze.error().message;
    QString summary = QStringLiteral("%1 of %2, from %3 to")
                          .arg(maze->cellCount())
                          .arg(sizeKey(maze->lattice.size()))
                          .arg(maze->start);
    for (const int goal : maze->goals)
        summary += ' ' + QString::number(goal);
    return summary + QStringLiteral(" in %1").arg((*rules().solve(puzzle, {}))["steps"].toInt(-1));
}

/// With a gap above the first cell and one below the last.
Blocks blocksOf(const Maze& maze) {
    const Size size = maze.lattice.size();
    Blocks blocks({2 * size.columns + 1, 2 * size.rows + 1});
    std::ranges::fill(blocks.solid, 1);
    const auto open = [&](Point block) { blocks.solid[blocks.size.cellAt(block)] = 0; };
    for (int cell = 0; cell < size.cells(); ++cell) {
        const Point middle = size.pointOf(cell) + size.pointOf(cell) + Point{1, 1};
        open(middle);
        forEachSide(maze.open[cell] & forwardSides,
                    [&](int side) { open(middle + (side == East ? Point{1, 0} : Point{0, 1})); });
    }
    open({1, 0});
    open({blocks.size.columns - 2, blocks.size.rows - 1});
    return blocks;
}

struct Style {
    double wall = 1;
    double floor = 1;
    int margin = 0;
    std::uint32_t ink = black;
    std::uint32_t paper = white;
};

Finding readDrawn(const Blocks& blocks, const Style& style) {
    const double pitch = style.wall + style.floor;
    const auto blockAt = [&](int pixel) {
        const double place = pixel - style.margin + 0.5;
        return place < 0
                   ? -1
                   : 2 * static_cast<int>(place / pitch) + (std::fmod(place, pitch) < style.wall ? 0 : 1);
    };
    const auto pixelsFor = [&](int count) {
        const int pairs = count / 2;
        return qRound(pairs * pitch + count % 2 * style.wall) + 2 * style.margin;
    };
    const Size size{pixelsFor(blocks.size.columns), pixelsFor(blocks.size.rows)};
    std::vector<std::uint32_t> pixels(size.cells());
    for (int pixel = 0; pixel < size.cells(); ++pixel) {
        const Point block{blockAt(size.pointOf(pixel).x), blockAt(size.pointOf(pixel).y)};
        pixels[pixel] = blocks.size.contains(block) && blocks.isSolid(block) ? style.ink : style.paper;
    }
    return readMazePicture({size, pixels});
}

template <typename IsSolid>
Blocks pattern(Size size, const IsSolid& isSolid) {
    Blocks blocks(size);
    for (int block = 0; block < size.cells(); ++block)
        blocks.solid[block] = isSolid(size.pointOf(block).x, size.pointOf(block).y) ? 1 : 0;
    return blocks;
}

} // namespace

class MazeFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void endsComeFromMarksThenGapsThenCustom() {
        QCOMPARE(summaryOf(sample("walls/contest.txt")), "9 of 3x3, from 6 to 0 in 4");
        QCOMPARE(summaryOf(sample("walls/contest.txt").replace('S', ' ').replace('G', ' ')),
                 "9 of 3x3, from 6 to 4 in 2");
        QCOMPARE(summaryOf(sample("walls/gaps.txt")), "6 of 3x2, from 0 to 5 in 3");
        QCOMPARE(summaryOf("+-+-+\n|    \n+-+ +\n    |\n+-+-+\n"), "4 of 2x2, from 2 to 1 in 2");
        QCOMPARE(summaryOf("+---+\n|G G|\n+ +-+\n|  S|\n+---+\n"), "4 of 2x2, from 3 to 0 1 in 2");
        QCOMPARE(summaryOf(sample("blocks/posts.txt")), "12 of 4x3, from 0 to 11 in 7");
        QCOMPARE(summaryOf(sample("blocks/free.txt")), "9 of 6x5, from 7 to 22 in 5");
        QCOMPARE(summaryOf("..#\n#..\n#.."), "6 of 3x3, from 0 to 8 in 4");
    }

    void aMazeWithNoWayThroughStillOpens() {
        QCOMPARE(summaryOf("+-+-+\n|S| |\n+-+ +\n|  G|\n+-+-+\n"), "4 of 2x2, from 0 to 3 in -1");
        QVERIFY(summaryOf("######\n#S#..#\n###.G#\n######\n").endsWith("from 7 to 16 in -1"));
    }

    void textIsReadHoweverItWasSaved() {
        for (const char* name :
             {"walls/contest.txt", "walls/gaps.txt", "blocks/posts.txt", "blocks/free.txt"}) {
            QByteArrayList variants = asPeopleSaveIt(sample(name));
            variants << "    " + sample(name).replace('\n', "\n    ") << "# Maze 1\n" + sample(name);
            for (const QByteArray& variant : variants)
                QCOMPARE(puzzleIn(variant), puzzleIn(sample(name)));
        }
    }

    void damageIsNamed() {
        VERIFY_SAYS(refusalOf(sample("walls/contest.txt").replace("G", "S")),
                    "Line 6: The maze has a second start");
        VERIFY_SAYS(refusalOf(sample("walls/contest.txt").replace("o---o   o   o", "o- -o   o   o")),
                    "Line 3: The wall at column 2");
        VERIFY_SAYS(refusalOf(sample("walls/contest.txt").replace("| G     |", "| G    | ")),
                    "Line 2, column 8");
        VERIFY_SAYS(refusalOf(sample("walls/contest.txt").chopped(14)), "Line 6: This row of cells");
        VERIFY_SAYS(refusalOf(sample("blocks/posts.txt").replace("#     #", "#  ?  #")), "Line 4, column 4");
        const QByteArray posts = QByteArray("+-").repeated(1001) + "+\n";
        VERIFY_SAYS(refusalOf(posts.repeated(3)), "1000×1000");
        VERIFY_SAYS(refusalOf(QByteArray("#.#\n").repeated(1002)), "1000×1000");
    }

    void exportedTextIsTheSameMaze() {
        Random random(testSeed(2));
        for (int round = 0; round < 200; ++round) {
            const Playthrough game = anyMaze(random, 2);
            const auto copy = gameIn(*writeForeign(game, "txt"));
            QCOMPARE(problemOf(copy), "");
            QVERIFY(mazeIn(*copy).open == mazeIn(game).open && mazeIn(*copy).goals == mazeIn(game).goals);
            QCOMPARE(mazeIn(*copy).start, mazeIn(game).start);
        }
        QCOMPARE(puzzleIn(*writeForeign(*gameIn(sample("blocks/free.txt")), "txt")),
                 puzzleIn(sample("blocks/free.txt")));
        VERIFY_SAYS(problemOf(writeForeign(*begin(rules(), {{}, {5, 5}, {{"shape", "hex"}}}), "txt")),
                    "square cells");
    }

    void picturesAreReadAtAnyScale() {
        const std::vector<Style> styles{{},
                                        {1, 1, 3},
                                        {7, 7, 23},
                                        {2.5, 2.5, 1},
                                        {3.3, 3.3},
                                        {1, 9, 5},
                                        {2, 14},
                                        {2, 10.4, 8},
                                        {6, 3, 2},
                                        {1, 2},
                                        {4, 4, 9, white, black},
                                        {2, 8, 4, 0xFF804000, 0xFFFFF0C0},
                                        {3, 3, 6, black, 0}};
        Random random(testSeed(6));
        for (int round = 0; round < 30 * std::ssize(styles); ++round) {
            const Playthrough game = anyMaze(random, 4);
            const Finding found = readDrawn(blocksOf(mazeIn(game)), styles[round % styles.size()]);
            QVERIFY2(found && *found, qPrintable(QString::number(round) + (found ? problemOf(*found) : "")));
            const Maze copy = *mazeFromJson((*found)->puzzle);
            QVERIFY2(copy.open == mazeIn(game).open, qPrintable(QString::number(round)));
            QVERIFY(copy.start == 0 && copy.goals == std::vector{copy.lattice.cells() - 1});
        }
    }

    void aPictureWithoutPostsHasACellForEachBlock() {
        const QByteArrayList rows{"# ########", "#    #   #", "## # # # #", "#  #   # #",
                                  "# ## ### #", "#  #  #  #", "#  ## # ##", "####### ##"};
        const Finding found =
            readDrawn(pattern({10, 8}, [&](int x, int y) { return rows[y][x] == '#'; }), {5, 5, 7});
        QVERIFY(found && *found);
        QCOMPARE((*found)->puzzle, puzzleIn(rows.join('\n')));
    }

    void otherPicturesAreNotMazes() {
        Random random(testSeed(9));
        const auto isFrame = [](int x, int y) { return x % 24 == 0 || y % 24 == 0; };
        std::vector<std::function<bool(int, int)>> patterns{
            isFrame,
            [](int x, int y) { return (x + y) % 2 == 0; },
            [](int x, int y) { return x % 2 == 0 || y % 2 == 0; },
            [](int x, int y) { return x % 6 == 0 || y % 2 == 0; },
            [&](int x, int y) { return isFrame(x, y) || y % 2 == 0; },
            [&](int x, int y) { return isFrame(x, y) || y % 2 == 0 || (x + y / 2 % 2 * 2) % 4 == 0; },
            [&](int x, int y) { return isFrame(x, y) || (x % 2 == 0 && y % 2 == 0); },
            [](int x, int y) { return std::max(std::abs(x - 12), std::abs(y - 12)) % 2 == 0; },
            [&](int x, int y) { return isFrame(x, y) || std::hypot(x - 12, y - 12) < 7; }};
        for (int round = 0; round < 100; ++round) {
            patterns.emplace_back([&](int, int) { return random.below(2) == 0; });
            patterns.emplace_back([&](int x, int y) { return isFrame(x, y) || random.below(2) == 0; });
        }
        for (size_t index = 0; index < patterns.size(); ++index) {
            for (const Style& style : {Style{}, Style{4, 4, 8}, Style{1, 9, 3}}) {
                const Finding found = readDrawn(pattern({25, 25}, patterns[index]), style);
                QVERIFY2(!found || !*found, qPrintable(QString::number(index)));
            }
        }
        std::vector<std::uint32_t> photo(10000);
        std::ranges::generate(photo, [&] { return black | static_cast<std::uint32_t>(random.next()); });
        QVERIFY(!readMazePicture({{100, 100}, photo}));
    }
};

TEST_CLASS(MazeFormatsTest)

} // namespace maze_formats_test

#include "maze_formats_test.moc"
