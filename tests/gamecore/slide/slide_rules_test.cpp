#include "gamecore/files/read_file.h"
#include "gamecore/files/saved_game.h"
#include "gamecore/slide/game/slide_game.h"
#include "gamecore/slide/generate/shuffle.h"
#include "gamecore/slide/model/picture.h"
#include "gamecore/slide/slide_rules.h"
#include "tests/support/core/slide_oracle.h"
#include "tests/support/core/test_class.h"

#include <numeric>
#include <set>

namespace slide_rules_test {

using namespace puzzlebox;
using namespace puzzlebox::slide;
using namespace puzzlebox::testing;

namespace {

QJsonObject puzzleOf(const QByteArray& tiles) {
    return *parseJsonObject(R"({"game":"slide","tiles":)" + tiles + "}");
}

QString refusalOf(const QJsonObject& puzzle) {
    const auto game = rules().load(puzzle);
    return game ? "no error" : game.error().message;
}

const Board& startOf(const Playthrough& playthrough) {
    return playthrough.history.game().as<SlideGame>().start();
}

History played(const Board& board, const std::vector<int>& cells) {
    History history(std::make_unique<SlideGame>(board, "farm"));
    for (const int cell : cells)
        history.append({cell < 0 ? Event::Kind::Undo : Event::Kind::Move,
                        static_cast<std::int64_t>(history.events().size()) * 500, pushOf(cell)});
    return history;
}

const QString photo = photoPicture("\xFF\xD8 a photo \xFF\xD9");

} // namespace

class SlideRulesTest : public QObject {
    Q_OBJECT

private slots:
    void solvableMeansReachable() {
        for (const Size size : {Size{2, 2}, {3, 2}, {2, 3}, {4, 2}, {2, 4}}) {
            const auto reachable = allDistances(size);
            std::vector<int> tiles(size.cells());
            std::iota(tiles.begin(), tiles.end(), 0);
            do
                QCOMPARE(Board(size, tiles).isSolvable(), reachable.contains(tiles));
            while (std::ranges::next_permutation(tiles).found);
        }
    }

    void onEveryShapeSlidingKeepsABoardSolvableAndASwapDoesNot() {
        Random random(testSeed(1));
        for (int round = 0; round < 200; ++round) {
            Board board({2 + random.below(29), 2 + random.below(29)});
            wander(board, 300 + round, random);
            QVERIFY(board.isSolvable());
            std::vector<int> tiles = board.tiles();
            std::iter_swap(std::ranges::find(tiles, 1), std::ranges::find(tiles, 2));
            QVERIFY(!Board(board.size(), tiles).isSolvable());
        }
    }

    void theShuffleIsUniformAndNeverSolved() {
        constexpr int expected = 50;
        Random random(testSeed(2));
        const auto reachable = allDistances({3, 2});
        std::map<std::vector<int>, int> counts;
        for (int draw = 0; draw < 359 * expected; ++draw)
            ++counts[shuffled({3, 2}, random).tiles()];
        QCOMPARE(counts.size(), 359U);
        double chiSquared = 0;
        for (const auto& [tiles, count] : counts) {
            QVERIFY(reachable.at(tiles) > 0);
            chiSquared += 1.0 * (count - expected) * (count - expected) / expected;
        }
        // Four standard deviations either way, for 358 degrees of freedom.
        QVERIFY(chiSquared > 250 && chiSquared < 466);
    }

    void aPushSlidesTheRunAndCountsItsTiles() {
        SlideGame game(Board({3, 3}, {1, 2, 3, 4, 5, 6, 7, 0, 8}), "farm");
        for (const Move idle : {pushOf(7), pushOf(0), pushOf(5), pushOf(-1), pushOf(9), Move{1, 8}})
            QVERIFY(!game.play(idle));
        QCOMPARE(game.play(pushOf(1)).value().steps, 2);
        QCOMPARE(game.board().tiles(), (std::vector{1, 0, 3, 4, 2, 6, 7, 5, 8}));
        QCOMPARE(game.board().tilesHome(), 5);
        QCOMPARE(game.takeBack().steps, 0);
        QVERIFY(game.board() == game.start());
        QVERIFY(game.play(pushOf(8)) && game.status() == Status::Won);
        QVERIFY(!game.play(pushOf(7)));
    }

    void aChangeListsTheRunAndTheGap() {
        SlideGame game(Board({3, 3}, {1, 2, 3, 4, 5, 6, 7, 0, 8}), "farm");
        QVERIFY(std::ranges::is_permutation(game.play(pushOf(1)).value().cells, std::array{1, 4, 7}));
        QVERIFY(std::ranges::is_permutation(game.takeBack().cells, std::array{1, 4, 7}));
    }

    void infoAddsUpEveryTilesDistance() {
        QCOMPARE(rules().describe(puzzleOf("[[5,1,2],[0,4,3]]"), false)->value("manhattan").toInt(), 6);
    }

    void aBadPuzzleIsRefusedWithItsCause() {
        QVERIFY(refusalOf(puzzleOf("[[2,1],[3,0]]")).contains("cannot be solved"));
        QVERIFY(refusalOf(puzzleOf("[[1,2],[1,0]]")).contains("Tile 1 appears again at row 2, column 1"));
        QVERIFY(refusalOf(puzzleOf("[[1,2],[4,0]]")).contains("Row 2, column 1"));
        QVERIFY(refusalOf(puzzleOf("[[1,2],[3]]")).contains("differ in length"));
        QVERIFY(refusalOf(puzzleOf("[[1,2,0]]")).contains("3×1"));
        QJsonObject puzzle = puzzleOf("[[1,2],[0,3]]");
        for (const auto& [picture, cause] :
             {std::pair<QString, QString>{"/etc/photo.jpg", "There is no picture"},
              {photo.chopped(4), "damaged"},
              {photo + QString(8'000'000, 'A'), "8 MB"},
              {photo, "no error"},
              {"numbers", "no error"}}) {
            puzzle["picture"] = picture;
            QVERIFY2(refusalOf(puzzle).contains(cause), qPrintable(cause));
        }
    }

    void solveAnswersInLetters() {
        const QJsonObject expected{{"moves", "LLU"}, {"notation", "L2U"}, {"steps", 3}, {"optimal", true}};
        for (const bool fast : {false, true}) {
            QCOMPARE(*rules().solve(puzzleOf("[[0,1,2],[4,5,3]]"), {fast}), expected);
            QVERIFY(rules()
                        .solve(puzzleOf("[[2,1],[3,0]]"), {fast})
                        .error()
                        .message.contains("cannot be solved"));
        }
        const QJsonObject large = begin(rules(), {{}, {3, 6}}, 1)->history.game().puzzle();
        QCOMPARE(rules().solve(large, {})->value("optimal"), QJsonValue(false));
    }

    void theLevelsBeginWithTwoForChildren() {
        const std::vector<Level> levels = rules().levels();
        QCOMPARE(levels[0].recipe.size, (Size{2, 2}));
        const QJsonObject gentle = begin(rules(), levels[1].recipe, 1)->history.game().puzzle();
        QCOMPARE(levels[1].recipe.size, (Size{3, 3}));
        QCOMPARE(rules().solve(gentle, {})->value("steps").toInt(), 8);
        QVERIFY(
            rules().validate({{}, {2, 2}, {{"gentle", 7}}}).error().message.contains("more than 6 steps"));
    }

    void gentleBoardsKeepTheirOwnRecordsAndPicturesDoNot() {
        std::set<QString> keys;
        for (const int steps : {0, 5, 8})
            for (const char* picture : {"farm", "numbers"})
                keys.insert(
                    rules().category({"gentle", {3, 3}, {{"gentle", steps}, {"picture", picture}}}).key);
        QCOMPARE(keys, (std::set<QString>{"easy", "gentle", "3x3-gentle-5"}));
    }

    void aSeedGivesTheSameTilesWithAnyPicture() {
        QVERIFY(startOf(*begin(rules(), {{}, {4, 3}}, 9)) ==
                startOf(*begin(rules(), {{}, {4, 3}, {{"picture", photo}}}, 9)));
    }

    void aSavedGameHoldsItsPhotoOnce() {
        const Recipe recipe{"easy", {3, 3}, {{"picture", photo}}};
        const QByteArray file = *writeSavedGame(*begin(rules(), recipe), 0);
        QCOMPARE(file.count(photo.toLatin1()), 1);
        const auto again = readSavedGame(std::array{&rules()}, *parseJsonObject(file));
        QVERIFY(again->recipe == recipe);
        QCOMPARE(again->history.game().puzzle()["picture"].toString(), photo);
    }

    void tilesPerSecondCountsEveryTileOfARun() {
        const History history = played(Board({3, 2}, {0, 1, 2, 4, 5, 3}), {2, 5});
        QCOMPARE(rules().measure(history)["tiles_per_second"].toDouble(), 6.0);
        QVERIFY(rules().measure(played(Board({2, 2}, {1, 2, 0, 3}), {3})).isEmpty());
    }
};

TEST_CLASS(SlideRulesTest)

} // namespace slide_rules_test

#include "slide_rules_test.moc"
