#include "gamecore/files/formats.h"
#include "gamecore/mines/game/seeking.h"
#include "gamecore/mines/mines_ladder.h"
#include "gamecore/mines/mines_rules.h"
#include "tests/support/core/invariants.h"
#include "tests/support/core/test_class.h"

#include <QJsonArray>

namespace hide_and_seek_test {

using namespace puzzlebox;
using namespace puzzlebox::mines;
using namespace puzzlebox::testing;

namespace {

/// From what is on show alone.
bool oneNumberTells(const Position& seen, int number, int cell, bool isFriend) {
    int found = 0;
    int places = 0;
    bool touches = false;
    seen.size().forEachAround(number, [&](int next) {
        found += seen.isFlagged(next) ? 1 : 0;
        places += seen.isFlagged(next) || seen.isOpen(next) ? 0 : 1;
        touches = touches || next == cell;
    });
    return touches && seen.isOpen(number) && seen.number(number) == (isFriend ? found + places : found);
}

} // namespace

class HideAndSeekTest : public QObject {
    Q_OBJECT

private slots:
    void singleNumbersSolveEveryRung() {
        for (const std::uint64_t seed : testSeeds(30))
            for (const Recipe& rung : ladder().rungs) {
                Result<Playthrough> made = begin(rules(), rung, seed);
                QVERIFY2(made, qPrintable(sizeKey(rung.size)));
                const auto& game = made->history.game().as<MinesGame>();
                QCOMPARE(game.status(), Status::Playing);
                while (const auto lead = nextLead(game)) {
                    QVERIFY(lead->clue);
                    QVERIFY(oneNumberTells(game.position(), *lead->clue, lead->cell,
                                           game.field().layout().isMine(lead->cell)));
                    QVERIFY(made->history.append({Event::Kind::Move, 0, moveOf(Action::Open, lead->cell)}));
                }
                QCOMPARE(game.status(), Status::Won);
                QCOMPARE(ladder().toilOf(made->history).wasted, 0);
            }
    }

    void nothingLosesAndAllCanBeUndoneAndReadBack() {
        for (const std::uint64_t seed : testSeeds(30)) {
            Random random(seed);
            Session session(*begin(rules(), ladder().rungs[seed % 8], seed));
            const std::vector<int> atFirst = stateOf(session.game());
            while (session.game().status() == Status::Playing)
                session.play(Move{random.below(5), random.below(session.game().size().cells())});
            QCOMPARE(session.game().status(), Status::Won);
            QCOMPARE(brokenReplay(session), "");
            QVERIFY(rules().review(session.history(), {}).empty());
            while (session.history().canUndo())
                session.undo();
            QCOMPARE(stateOf(session.game()), atFirst);
        }
    }

    void findingTheFriendsIsEnough() {
        Session session(*begin(rules(), ladder().rungs.back(), testSeed()));
        const auto& game = session.gameAs<MinesGame>();
        for (int cell = 0; cell < game.size().cells(); ++cell)
            if (game.field().layout().isMine(cell))
                session.play(moveOf(Action::Open, cell));
        QCOMPARE(session.score().status, Status::Won);
        QCOMPARE(session.score().steps, game.mineCount());
        QVERIFY(!rules().formats().exports.front().write(session.playthrough()));
    }

    void aSeedHidesFriendsWhereItLaysMines() {
        Recipe recipe = rules().level("beginner")->recipe;
        const QJsonValue mined = begin(rules(), recipe, 7)->history.game().puzzle()["layout"];
        recipe.options["hider"] = "crab";
        QCOMPARE(begin(rules(), recipe, 7)->history.game().puzzle()["layout"], mined);
    }

    void whatCannotBePlayedIsRefused() {
        QJsonObject puzzle = begin(rules(), ladder().rungs.front(), 1)->history.game().puzzle();
        puzzle["hider"] = "../dragon";
        QVERIFY(rules().load(puzzle).error().message.contains("../dragon"));
        puzzle["hider"] = "fish";
        puzzle.remove("position");
        QVERIFY(rules().load(puzzle).error().message.contains("position"));
        QVERIFY(!begin(rules(), {{}, {2, 2}, {{"mines", 1}, {"hider", "fish"}}}));
    }
};

TEST_CLASS(HideAndSeekTest)

} // namespace hide_and_seek_test

#include "hide_and_seek_test.moc"
