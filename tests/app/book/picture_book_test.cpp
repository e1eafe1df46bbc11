#include "app/book/page_painter.h"
#include "app/book/printout.h"
#include "app/files/game_files.h"
#include "app/games/maze/illustrated_rules.h"
#include "app/games/maze/letter_marks.h"
#include "app/games/maze/maze_pages.h"
#include "app/games/maze/page_mazes.h"
#include "gamecore/maze/generate/scenes.h"
#include "gamecore/maze/solver/route.h"
#include "tests/support/core/test_class.h"
#include "tests/support/pdf_reader.h"
#include "widgets/controls/appearance.h"

#include <QPainter>
#include <QTemporaryDir>
#include <set>

namespace picture_book_test {

using namespace puzzlebox;
using namespace puzzlebox::book;
using namespace puzzlebox::testing;

namespace {

BookSpec forAge(int age, int count) {
    return {.parts = {{&maze::pageMaker()}},
            .name = "Mia",
            .levels = levelsForAge(age),
            .count = count,
            .seed = testSeed(age),
            .age = age};
}

QImage paintedAt(double pixelsInMm, QSizeF size, const std::function<void(QPainter&)>& paint) {
    QImage image((size * pixelsInMm).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(pixelsInMm, pixelsInMm);
    paint(painter);
    return image;
}

bool hasColour(const Book& book, int page) {
    return !paintedAt(1, book.format.pageSize(), [&](QPainter& painter) {
                paintPage(painter, book, page);
            }).allGray();
}

/// Known by their lines of story.
QStringList scenesOf(const std::vector<PaperPuzzle>& puzzles) {
    QStringList scenes;
    for (const PaperPuzzle& puzzle : puzzles)
        for (const Choice& scene : maze::allScenes())
            if (puzzle.rule.startsWith(scene.description))
                scenes << scene.key;
    return scenes;
}

/// Whether a crayon that wide touches no ink in the middle of any step of the route, away from its figures.
bool takesACrayon(const maze::PrintedMaze& printed, QSizeF room, double width) {
    constexpr double pixelsInMm = 5;
    const QImage page = paintedAt(pixelsInMm, room, [&](QPainter& painter) {
        printed.asPuzzle(maze::paperCharacters(0), false).question(painter, {{}, room});
    });
    const maze::Route route = shortestRoute(printed.maze());
    const maze::Frame frame = printed.frameIn({{}, room}, false);
    for (size_t step = 2; step + 3 < route.size(); ++step)
        for (int degrees = 0; degrees < 360; degrees += 15) {
            const QPointF edge =
                frame.map(pointAlong(printed.maze().lattice, route[step], route[step + 1], 0.5)) +
                QLineF::fromPolar(width / 2 - 2 / pixelsInMm, degrees).p2();
            if (qGray(page.pixel((edge * pixelsInMm).toPoint())) < 128)
                return false;
        }
    return true;
}

} // namespace

class PictureBookTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString saved(const BookSpec& spec) const {
        QString path = folder_.filePath("book.pdf");
        if (!savePdf(*printoutOf(std::make_shared<const Book>(*makeBook(spec))), path))
            qFatal("The book could not be saved.");
        return path;
    }

private slots:
    void initTestCase() { useAppFont(); }

    void itGetsHarderPageByPage_data() {
        QTest::addColumn<int>("age");
        QTest::addColumn<bool>("isPlain");
        for (const int age : {3, 5, 8})
            for (const bool isPlain : {false, true})
                QTest::addRow("age %d, %s", age, isPlain ? "plain" : "pictured") << age << isPlain;
    }

    void itGetsHarderPageByPage() {
        QFETCH(int, age);
        QFETCH(bool, isPlain);
        BookSpec spec = forAge(age, 24);
        spec.isPlain = isPlain;
        const std::vector<PaperPuzzle> puzzles = makeBook(spec)->puzzles;
        QVERIFY(std::ranges::is_sorted(puzzles, {}, &PaperPuzzle::effort));
        QVERIFY(std::ranges::is_sorted(puzzles, {}, &PaperPuzzle::stars));
        QVERIFY(puzzles.front().effort > 0 && puzzles.back().effort > 1.4 * puzzles.front().effort);
        QCOMPARE(puzzles.front().stars, spec.levels->easiest + 1);
        QCOMPARE(puzzles.back().stars, spec.levels->hardest + 1);
    }

    void noSceneRepeatsWhileAnotherIsLeft() {
        const int all = static_cast<int>(maze::allScenes().size());
        Book book = *makeBook(forAge(5, all - 1));
        book.puzzles.push_back(book.cover);
        QStringList scenes = scenesOf(book.puzzles);
        QCOMPARE(scenes.removeDuplicates(), 0);
        QCOMPARE(scenes.size(), all);
    }

    void olderChildrenGetMoreThanScenes() {
        const Book book = *makeBook(forAge(8, 24));
        const auto pagesSaying = [&](const QString& words) {
            return std::ranges::count_if(
                book.puzzles, [&](const PaperPuzzle& puzzle) { return puzzle.rule.contains(words); });
        };
        QStringList scenes = scenesOf(book.puzzles);
        QCOMPARE(scenes.removeDuplicates(), 0);
        QCOMPARE(scenes.size(), 16);
        QCOMPARE(pagesSaying("What do you see?"), 3);
        QVERIFY(pagesSaying("bridges") >= 2);
    }

    void whatIsAskedForByNameIsGiven() {
        for (const QJsonObject& options :
             {QJsonObject{{"shape", "hex"}}, QJsonObject{{"mask", "heart"}},
              QJsonObject{{"algorithm", "prim"}}, QJsonObject{{"shape", "winding"}}}) {
            BookSpec spec = forAge(5, 2);
            spec.parts[0].recipe.options = options;
            QCOMPARE(scenesOf(makeBook(spec)->puzzles), QStringList());
        }
        BookSpec spec = forAge(30, 2);
        spec.levels = {1, 2};
        QCOMPARE(scenesOf(makeBook(spec)->puzzles), QStringList());
        spec.parts[0].recipe.options = {{"scene", "whale"}, {"bridges", 1}};
        const Book book = *makeBook(spec);
        QCOMPARE(scenesOf(book.puzzles), QStringList({"whale", "whale"}));
        QVERIFY(book.puzzles[0].rule.contains("bridges"));
    }

    void aNamedShapeWithNoRoomForAToddlersPathsIsStillMade() {
        BookSpec spec = forAge(4, 24);
        spec.format.perPage = 4;
        spec.parts[0].recipe.options = {{"shape", "triangle"}};
        QVERIFY(makeBook(spec));
    }

    void aToddlersPathsAreTwelveMillimetresWide() {
        Random random(testSeed(4));
        for (const Format format : {Format{}, Format{Paper::Letter, 4}, Format{Paper::A4, 1, true, true}})
            for (int turn = 0; turn < 14; ++turn) {
                const PageSpec page{.step = Step{turn % 2, 0.7},
                                    .room =
                                        puzzlePanels(format.pageSize(), format.perPage).front().room.size(),
                                    .turn = turn,
                                    .age = 4,
                                    .isPictured = turn >= 7};
                const auto printed =
                    turn % 7 == 6 ? maze::mazeForCover(page, random) : maze::mazeFor(page, random, {});
                QVERIFY(printed);
                QVERIFY(printed->corridorIn(page.room) >= 12);
                // A road's own markings lie on it.
                if (!QStringList{"town", "railway"}.contains(printed->maze().scene()))
                    QVERIFY2(takesACrayon(*printed, page.room, 12), qPrintable(printed->maze().scene()));
            }
    }

    void theSwitchDecidesEveryPixelsInk() {
        BookSpec spec = forAge(8, 12);
        spec.parts[0].recipe.options = {{"keys", 1}, {"stars", 1}};
        const Book black = *makeBook(spec);
        spec.inColour = true;
        const Book coloured = *makeBook(spec);
        for (int page = 0; page < std::ssize(black.pages); ++page)
            QVERIFY2(!hasColour(black, page) && hasColour(coloured, page), qPrintable(QString::number(page)));
    }

    void theCoverReadsAndHasAnAnswer() {
        if (!hasPoppler())
            QSKIP("Poppler is not installed.");
        for (const QString name : {"Li", "Alexandria", "馨曦"}) {
            BookSpec spec = forAge(4, 1);
            spec.name = name;
            const QStringList pages = textOf(saved(spec));
            QVERIFY2(pages.front().startsWith(name + "’s"), qPrintable(pages.front()));
            QVERIFY(pages.back().contains("Cover"));
        }
    }

    void aMazeHasOneNumber() {
        if (!hasPoppler())
            QSKIP("Poppler is not installed.");
        for (const int age : {5, 30})
            QCOMPARE(textOf(saved(forAge(age, 2)))[2].remove(QRegularExpression("\\D")), "2");
    }

    void onlyTheAnswersGiveTheMessage() {
        if (!hasPoppler())
            QSKIP("Poppler is not installed.");
        BookSpec spec = forAge(5, 24);
        spec.message = "Zoo, go!";
        const QString pdf = saved(spec);
        QStringList pages = textOf(pdf);
        QCOMPARE(pages.size(), 1 + 5 + 1 + 1);
        QVERIFY(pages.takeLast().contains("Zoo,go!"));
        QVERIFY(pages.back().contains(',') && pages.back().contains('5') && !pages.back().contains('6'));
        QVERIFY(!(pages.join(' ') + outputOf("pdfinfo", {pdf})).contains("zoo", Qt::CaseInsensitive));
    }

    void theRouteDrawsALetterThatIsCoarseEnough() {
        Random random(testSeed(6));
        const auto mazeOf = [&](const QString& letter, int age) {
            return *maze::mazeFor(
                {.step = Step(), .room = {184, 239}, .age = age, .isPictured = true, .letter = letter},
                random, {});
        };
        const maze::PrintedMaze printed = mazeOf("L", 5);
        std::set<std::pair<int, int>> walked;
        for (const int cell : shortestRoute(printed.maze()))
            walked.emplace(printed.maze().lattice.placeOf(cell).x / 2,
                           printed.maze().lattice.placeOf(cell).y / 2);
        for (int along = 1; along <= 5; ++along)
            QVERIFY(walked.contains({1, along}) && walked.contains({along, 7}) &&
                    !walked.contains({4, along}));
        QVERIFY(mazeOf("L", 4).maze().picture.isEmpty() && mazeOf("曦", 7).maze().picture.isEmpty());
    }

    void otherwiseTheLetterLiesOnTheRouteAndNoOtherDoes() {
        Random random(testSeed(7));
        for (int turn = 0; turn < 12; ++turn) {
            const QString letter = turn % 2 == 0 ? "K" : "曦";
            const maze::PrintedMaze printed = *maze::mazeFor({.step = Step{turn % 3},
                                                              .room = {184, 239},
                                                              .turn = turn,
                                                              .age = 4,
                                                              .isPictured = turn < 6,
                                                              .letter = letter},
                                                             random, {});
            const maze::Maze& maze = printed.maze();
            const maze::Route route = shortestRoute(maze);
            const std::vector<maze::LetterMark> marks = letterMarksFor(maze, letter, random);
            QVERIFY(marks.size() > 1);
            for (const maze::LetterMark& mark : marks) {
                double nearest = 100;
                for (size_t step = 0; step + 1 < route.size(); ++step)
                    nearest = std::min(nearest, QLineF(mark.place, (centreOf(maze.lattice, route[step]) +
                                                                    centreOf(maze.lattice, route[step + 1])) /
                                                                       2)
                                                    .length());
                QCOMPARE(nearest < 0.5, mark.letter == letter);
            }
        }
    }

    void aClassSetHasLimits() {
        BookSpec spec = forAge(5, 34);
        spec.names = QStringList(30, "Ava");
        QVERIFY(checkLimits(spec).error().message.contains("for 30 children is 33 each"));
        spec.count = 33;
        QVERIFY(checkLimits(spec));
        spec.format.booklet = true;
        QVERIFY(checkLimits(spec).error().message.contains("booklet"));
    }

    void aSceneOnScreenPrintsSidewaysWithItsStory() {
        if (!hasPoppler())
            QSKIP("Poppler is not installed.");
        Recipe recipe = maze::illustratedRules().level("hard")->recipe;
        recipe.options["scene"] = "whale";
        const QString pdf = folder_.filePath("whale.pdf");
        QVERIFY(exportGame(*begin(maze::illustratedRules(), recipe, 1), pdf, false));
        QVERIFY(textOf(pdf)[0].contains(maze::storyOf("whale").remove(' ')));
        const QImage page = pixelsOf(pdf, 1, 20);
        QVERIFY(page.width() > page.height());
    }
};

TEST_CLASS(PictureBookTest)

} // namespace picture_book_test

#include "picture_book_test.moc"
