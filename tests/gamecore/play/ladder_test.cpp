#include "gamecore/maze/game/steering.h"
#include "gamecore/maze/maze_ladder.h"
#include "gamecore/maze/maze_rules.h"
#include "gamecore/maze/solver/difficulty.h"
#include "gamecore/mines/game/seeking.h"
#include "gamecore/mines/mines_ladder.h"
#include "gamecore/mines/mines_rules.h"
#include "gamecore/slide/game/slide_game.h"
#include "gamecore/slide/slide_ladder.h"
#include "gamecore/slide/slide_rules.h"
#include "gamecore/slide/solver/plain_search.h"
#include "tests/support/core/test_class.h"

namespace ladder_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

namespace {

/// A choice that a child faces: how much there is to take in, and the moves of the right way and of every
/// way.
struct Dilemma {
    double load = 0;
    std::vector<Move> right;
    std::vector<std::vector<Move>> all;
};

Dilemma inMaze(const Game& any) {
    const auto& game = any.as<maze::MazeGame>();
    const auto run = [&](int first) {
        std::vector<Move> moves;
        for (const int cell : maze::runThrough(game, first))
            moves.push_back({first == game.player() ? maze::MazeGame::Wait : maze::MazeGame::Step, cell});
        return moves;
    };
    const maze::Route route = maze::shortestRoute(game.maze(), game.position());
    Dilemma dilemma{static_cast<double>(route.size()) / 4};
    game.maze().forEachJoined(game.player(), [&](int joined) { dilemma.all.push_back(run(joined)); });
    dilemma.right = route.size() > 1 ? run(route[1]) : dilemma.all.front();
    dilemma.right.resize(route.size() > 1 && route[1] == route[0] ? 1 : dilemma.right.size());
    return dilemma;
}

Dilemma amongHidingPlaces(const Game& any) {
    const auto& game = any.as<mines::MinesGame>();
    Dilemma dilemma{.right = {moveOf(mines::Action::Open, mines::nextLead(game)->cell)}};
    for (int cell = 0; cell < game.size().cells(); ++cell)
        if (game.field().canOpen(cell))
            dilemma.all.push_back({moveOf(mines::Action::Open, cell)});
    dilemma.load = static_cast<double>(dilemma.all.size());
    return dilemma;
}

Dilemma amongTiles(const Game& any) {
    const slide::Board& board = any.as<slide::SlideGame>().board();
    slide::Budget budget;
    const slide::Steps steps = *slide::plainSearch(board, budget);
    Dilemma dilemma{static_cast<double>(steps.size()), {slide::pushOf(steps.front())}};
    for (const int cell : slide::Neighbours(board.size(), board.gap()))
        dilemma.all.push_back({slide::pushOf(cell)});
    return dilemma;
}

struct Subject {
    const Rulebook& rules;
    const Ladder& ladder;
    Dilemma (*dilemmaIn)(const Game&);
};

Subject subjectNamed(const QString& game) {
    if (game == "maze")
        return {maze::rules(), maze::ladder(), inMaze};
    return game == "mines" ? Subject{mines::rules(), mines::ladder(), amongHidingPlaces}
                           : Subject{slide::rules(), slide::ladder(), amongTiles};
}

/// The rules have no drawings, so here a maze has square cells in place of its scene.
Playthrough boardOf(const Subject& subject, int rung, std::uint64_t seed) {
    Recipe plain = subject.ladder.rungs[rung];
    plain.options.remove("scene");
    plain.options.remove("bridges");
    Playthrough game = *begin(subject.rules, plain, seed);
    game.recipe = subject.ladder.rungs[rung];
    game.origin = Origin::Fresh;
    return game;
}

/// A child who sees the right move half of the time where the load equals `skill`, and otherwise tries
/// anything. After a few wrong tries they give up. It knows nothing of how the ladder judges.
bool succeeds(const Subject& subject, Playthrough& game, double skill, Random& random) {
    constexpr int patience = 5;
    for (int blind = 0; blind < patience && game.history.game().status() == Status::Playing;) {
        const Dilemma dilemma = subject.dilemmaIn(game.history.game());
        const bool sees = random.below(1000) < 1000 / (1 + std::pow(dilemma.load / skill, 3));
        const std::vector<Move>& moves =
            sees ? dilemma.right : dilemma.all[random.below(static_cast<int>(dilemma.all.size()))];
        blind += moves == dilemma.right ? 0 : 1;
        for (const Move move : moves)
            game.history.append({Event::Kind::Move, 0, move});
    }
    return game.history.game().status() == Status::Won;
}

struct Settling {
    double rung = 0;
    double success = 0;
};

Settling settle(const Subject& subject, double skill, int rung) {
    constexpr int toSettle = 25;
    constexpr int measured = 100;
    Random random(testSeed());
    Settling mean;
    for (int played = 0; played < toSettle + measured; ++played) {
        Playthrough game = boardOf(subject, rung, random.next());
        const bool won = succeeds(subject, game, skill, random);
        if (played >= toSettle) {
            mean.rung += 1.0 * rung / measured;
            mean.success += won ? 1.0 / measured : 0;
        }
        rung = subject.ladder.after(rung, game, 0);
    }
    qInfo("skill %.0f: rung %.1f of %zu, %.0f%% won", skill, mean.rung, subject.ladder.rungs.size(),
          100 * mean.success);
    return mean;
}

} // namespace

class LadderTest : public QObject {
    Q_OBJECT

private slots:
    void eachChildSettlesWhereTheyMostlySucceed_data() {
        QTest::addColumn<double>("weak");
        QTest::addColumn<double>("strong");
        QTest::newRow("maze") << 2.0 << 12.0;
        QTest::newRow("mines") << 4.0 << 20.0;
        QTest::newRow("slide") << 4.0 << 15.0;
    }

    // Each begins in the wrong place.
    void eachChildSettlesWhereTheyMostlySucceed() {
        QFETCH(const double, weak);
        QFETCH(const double, strong);
        const Subject subject = subjectNamed(QTest::currentDataTag());
        const Settling slow = settle(subject, weak, 12);
        const Settling quick = settle(subject, strong, 0);
        QVERIFY(slow.success >= 0.65 && quick.success >= 0.65);
        QVERIFY(slow.rung < 8);
        QVERIFY(quick.rung > slow.rung + 4);
    }

    void onlyACleanWinClimbsAndOnlyAStruggleFalls() {
        const Subject tiles = subjectNamed("slide");
        constexpr int rung = 6;
        Playthrough game = boardOf(tiles, rung, 1);
        QCOMPARE(tiles.ladder.after(rung, game, 0), rung); // Only another picture was wanted.
        QCOMPARE(tiles.ladder.after(rung, game, 3), rung - 3);
        Playthrough lost = game.copy();
        for (int step = 0; step < 8; ++step)
            lost.history.append(
                {Event::Kind::Move, 0,
                 step % 2 == 0 ? amongTiles(game.history.game()).right.front()
                               : slide::pushOf(game.history.game().as<slide::SlideGame>().board().gap())});
        QCOMPARE(tiles.ladder.after(rung, lost, 0), rung - 3);

        Random random(1);
        QVERIFY(succeeds(tiles, game, 1e9, random));
        QCOMPARE(tiles.ladder.after(rung, game, 0), rung + 1);
        QCOMPARE(tiles.ladder.after(rung, game, 1), rung);
        QCOMPARE(tiles.ladder.after(rung + 1, game, 0), rung + 1); // A board that a grown-up named.
    }

    void theTopRungAndABoardThatWasSeenLeadNoHigher() {
        const Subject tiles = subjectNamed("slide");
        const int top = static_cast<int>(tiles.ladder.rungs.size()) - 1;
        Random random(1);
        for (const auto& [rung, origin] : {std::pair{top, Origin::Fresh}, {2, Origin::Restarted}}) {
            Playthrough game = boardOf(tiles, rung, 1);
            game.origin = origin;
            QVERIFY(succeeds(tiles, game, 1e9, random));
            QCOMPARE(tiles.ladder.after(rung, game, 0), rung);
        }
    }

    void theSlidingPuzzleGrowsAStepAtATime() {
        const std::uint64_t seed = testSeed();
        QStringList sizes;
        double before = 0;
        for (int rung = 0; rung < std::ssize(slide::ladder().rungs); ++rung) {
            const Playthrough game = boardOf(subjectNamed("slide"), rung, seed);
            const double steps = amongTiles(game.history.game()).load;
            QVERIFY(steps <= before + 1);
            before = steps;
            sizes << sizeKey(game.history.game().size());
        }
        sizes.removeDuplicates();
        QCOMPARE(sizes, (QStringList{"2x2", "3x2", "3x3"}));
    }

    void aMazeHasAboutTheDifficultyOfItsRung() {
        const std::uint64_t seed = testSeed();
        for (int rung = 0; rung < std::ssize(maze::ladder().rungs); rung += 3) {
            const Playthrough game = boardOf(subjectNamed("maze"), rung, seed);
            const double asked = game.recipe.number("difficulty");
            const double made = maze::difficultyOf(game.history.game().as<maze::MazeGame>().maze()).score;
            QVERIFY2(std::abs(made - asked) <= 1 + asked / 4,
                     qPrintable(QString("%1 for %2").arg(made).arg(asked)));
        }
    }

    void anyAgeHasARung() {
        for (const Ladder* ladder : {&maze::ladder(), &mines::ladder(), &slide::ladder()}) {
            QCOMPARE(ladder->startFor(0), 0);
            QVERIFY(ladder->startFor(8) > ladder->startFor(4));
            QVERIFY(ladder->startFor(99) < std::ssize(ladder->rungs));
        }
    }
};

TEST_CLASS(LadderTest)

} // namespace ladder_test

#include "ladder_test.moc"
