#include "gamecore/mines/model/position_json.h"
#include "gamecore/mines/solver/guess/endgame.h"
#include "gamecore/mines/solver/weight.h"
#include "tests/support/core/mines_oracle.h"
#include "tests/support/core/mines_player.h"
#include "tests/support/core/test_class.h"

#include <map>

namespace mines_solver_test {

using namespace puzzlebox;
using namespace puzzlebox::mines;
using namespace puzzlebox::oracle;
using namespace puzzlebox::testing;

namespace {

/// Every other cell of every other row is open: few cells are certain, and all the numbers are linked.
Position latticeOf(const Layout& layout) {
    Position position(layout.size(), layout.mineCount());
    for (int cell = 0; cell < layout.size().cells(); ++cell)
        if (const Point at = layout.size().pointOf(cell);
            at.x % 2 == 1 && at.y % 2 == 1 && !layout.isMine(cell))
            position.open(cell, layout.number(cell));
    return position;
}

double sumOf(const Odds& odds) {
    return std::accumulate(odds.chances.begin(), odds.chances.end(), 0.0);
}

int mostWins(Size size, const std::vector<Cells>& layouts, const Cells& cells);

int winsAfter(int cell, Size size, const std::vector<Cells>& layouts, Cells cells) {
    std::erase(cells, cell);
    std::map<int, std::vector<Cells>> byNumber;
    for (const Cells& layout : layouts) {
        int number = 0;
        size.forEachAround(cell, [&](int other) { number += layout[other]; });
        if (layout[cell] == 0)
            byNumber[number].push_back(layout);
    }
    int wins = 0;
    for (const auto& [number, group] : byNumber)
        wins += mostWins(size, group, cells);
    return wins;
}

/// Tries every order of opening the cells.
int mostWins(Size size, const std::vector<Cells>& layouts, const Cells& cells) {
    int most = 1;
    for (const int cell : cells)
        if (most < std::ssize(layouts))
            most = std::max(most, winsAfter(cell, size, layouts, cells));
    return most;
}

} // namespace

class MinesSolverTest : public QObject {
    Q_OBJECT

private slots:
    void readsRowsAndRefusesBadOnes() {
        const Position position = positionOf("01H 01F", 1);
        QCOMPARE(position.number(1), 1);
        QVERIFY(!position.isOpen(2) && !position.isFlagged(2) && position.isFlagged(5));
        QVERIFY(positionFromRows({"01H", "01"}, 1).error().message.contains("Row 2"));
        QVERIFY(positionFromRows({"01H", "09H"}, 1).error().message.contains("[1, 1]"));
        QVERIFY(!positionFromRows({}, 1));
    }

    void oddsMatchAListOfEveryLayout() {
        Random random(testSeed(1));
        for (int round = 0; round < 300; ++round) {
            const Position position = smallPosition(random);
            const Listing all(position, openCells(position), {}, true);
            const Odds odds = *oddsOf(position);
            QVERIFY(odds.exact);
            for (const int cell : all.cells) {
                QVERIFY(std::abs(odds.chances[cell] - all.chance(cell)) < 1e-12);
                QCOMPARE(std::ranges::count(odds.safe, cell) == 1, all.chance(cell) == 0);
                QCOMPARE(std::ranges::count(odds.mined, cell) == 1, all.chance(cell) == 1);
            }
        }
    }

    void aPositionIsImpossibleExactlyWhenNoLayoutFits() {
        Random random(testSeed(2));
        int impossible = 0;
        for (int round = 0; round < 300; ++round) {
            Position position = smallPosition(random);
            position.open(random.below(position.size().cells()), random.below(round % 4 == 0 ? 9 : 3));
            const bool fits = !Listing(position, openCells(position), {}, true).layouts.empty();
            QCOMPARE(static_cast<bool>(oddsOf(position)), fits);
            impossible += fits ? 0 : 1;
        }
        QVERIFY(impossible > 50 && impossible < 250);
        QVERIFY(oddsOf(positionOf("HH4 HHH", 4)).error().message.contains("the 4 at [2, 0]"));
        QVERIFY(oddsOf(positionOf("1H HH", 2)).error().message.contains("mine count of 2"));
    }

    void flagsAreNotEvidence() {
        QCOMPARE(oddsOf(positionOf("01H 01F", 1))->chances, oddsOf(positionOf("01H 01H", 1))->chances);
    }

    void weightsReachFarBeyondADouble() {
        const Weight ways = Weight::choose(250'000, 50'000);
        QVERIFY(std::abs(Weight::choose(249'999, 49'999).over(ways) - 0.2) < 1e-9);
        Weight sum = Weight::choose(249'999, 49'999);
        sum += Weight::choose(249'999, 50'000);
        sum += ways * Weight(0) * ways;
        QVERIFY(std::abs(sum.over(ways) - 1) < 1e-9);
        QVERIFY(Weight::choose(3, 4).isZero());
    }

    void theLargestBoardDoesNotOverflow() {
        Random random(testSeed(3));
        const Layout layout = randomLayout({500, 500}, 50'000, random);
        Position position(layout.size(), layout.mineCount());
        for (int cell = 0; cell < layout.size().cells(); cell += 499)
            if (!layout.isMine(cell) && cell % 3 != 0)
                position.open(cell, layout.number(cell));
        const Odds odds = *oddsOf(position);
        QVERIFY(odds.exact);
        QVERIFY(std::abs(sumOf(odds) - 50'000) < 1e-4);
    }

    void thousandsOfPartsShareOneSpareMine() {
        // Each pair of 1s holds one mine or two.
        const QString row = QString("H1H1H").repeated(2000);
        const Odds odds = *oddsOf(*positionFromRows({row}, 2001));
        QVERIFY(odds.exact && odds.safe.empty() && odds.mined.empty());
        QVERIFY(std::abs(odds.chances[0] - 1.0 / 2000) < 1e-12);
    }

    void beyondTheBudgetTheOddsAreEstimates() {
        Random random(testSeed(4));
        const Layout layout = randomLayout({21, 11}, 70, random);
        const Position position = latticeOf(layout);
        const Odds exact = *oddsOf(position);
        const Odds rough = *oddsOf(position, 100);
        QVERIFY(exact.exact && !rough.exact);
        QVERIFY(std::ranges::includes(exact.safe, rough.safe) &&
                std::ranges::includes(exact.mined, rough.mined));
        double error = 0;
        for (int cell = 0; cell < layout.size().cells(); ++cell)
            error += std::abs(rough.chances[cell] - exact.chances[cell]) / layout.size().cells();
        QVERIFY2(error < 0.03, qPrintable(QString::number(error)));
    }

    void aTangleTooWideToSweepStillGivesItsCertainCells() {
        Random random(testSeed(5));
        const Layout layout = randomLayout({61, 61}, 1200, random);
        const Position position = latticeOf(layout);
        const Odds odds = *oddsOf(position, 20'000);
        QVERIFY(!odds.exact && !odds.safe.empty());
        QVERIFY(std::ranges::none_of(odds.safe, [&](int cell) { return layout.isMine(cell); }));
        QVERIFY(std::abs(sumOf(odds) - 1200) < 12);
        QVERIFY(odds.isSafe(*bestCell(position, odds)));
    }

    void smallEndgamesArePlayedPerfectly() {
        Random random(testSeed(6));
        for (int checked = 0; checked < 60;) {
            const Position position = smallPosition(random);
            const Odds odds = *oddsOf(position);
            const Cells cells = cellsWhere(
                position.size(), [&](int cell) { return !position.isOpen(cell) && !odds.isMine(cell); });
            if (!odds.safe.empty() || cells.empty() || cells.size() > 9)
                continue;
            ++checked;
            const Listing all(position, openCells(position), {}, true);
            const int most = mostWins(position.size(), all.layouts, cells);
            Reasoner known(position);
            for (const int mine : odds.mined)
                known.decide(mine, true);
            const auto endgame = solveEndgame(known, cells, known.minesLeft(), 1'000'000);
            QCOMPARE(endgame->layouts, std::ssize(all.layouts));
            QCOMPARE(endgame->wins, most);
            QCOMPARE(winsAfter(*bestCell(position, odds), position.size(), all.layouts, cells), most);
        }
    }

    void theFirstGuessIsACorner() {
        const Position position({30, 16}, 99);
        QCOMPARE(bestCell(position, *oddsOf(position)), 0);
    }

    void aFinishedPositionHasNoBestCell() {
        const Position position = positionOf("1H 11", 1);
        QVERIFY(!bestCell(position, *oddsOf(position)));
    }

    void bestCellsWinMostBeginnerGames() {
        Random random(testSeed(7));
        Trial trial({9, 9}, 10);
        int won = 0;
        for (int game = 0; game < 300; ++game)
            won += testing::winsByBestCells(trial, *dealLayout({{9, 9}, 10, 0, Deal::Classic}, random), 0)
                       ? 1
                       : 0;
        QVERIFY2(won > 260, qPrintable(QString::number(won)));
    }
};

TEST_CLASS(MinesSolverTest)

} // namespace mines_solver_test

#include "mines_solver_test.moc"
