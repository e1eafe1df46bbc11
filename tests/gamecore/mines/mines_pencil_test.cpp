#include "gamecore/mines/generate/pencil.h"
#include "gamecore/mines/generate/pencil_example.h"
#include "tests/support/core/mines_oracle.h"
#include "tests/support/core/test_class.h"

#include <set>

namespace mines_pencil_test {

using namespace puzzlebox;
using namespace puzzlebox::mines;
using namespace puzzlebox::testing;

namespace {

using Cells = std::set<int>;

/// A number as a set: so many mines lie in these cells.
struct Fact {
    Cells cells;
    int mines;
};

std::vector<Fact> factsOf(const Position& given) {
    std::vector<Fact> facts;
    for (int cell = 0; cell < given.size().cells(); ++cell) {
        if (!given.isOpen(cell))
            continue;
        Fact& fact = facts.emplace_back(Fact{{}, given.number(cell)});
        given.size().forEachAround(cell, [&](int other) {
            if (!given.isOpen(other))
                fact.cells.insert(other);
        });
    }
    return facts;
}

void settle(std::vector<Fact>& facts, Cells& unknown, const Cells& cells, bool mine) {
    for (const int cell : cells) {
        unknown.erase(cell);
        for (Fact& fact : facts)
            fact.mines -= fact.cells.erase(cell) > 0 && mine ? 1 : 0;
    }
}

/// Tries both values of every cell.
int countLayouts(const std::vector<Fact>& facts, const Cells& unknown) {
    if (std::ranges::any_of(
            facts, [](const Fact& fact) { return fact.mines < 0 || fact.mines > std::ssize(fact.cells); }))
        return 0;
    if (unknown.empty())
        return 1;
    int layouts = 0;
    for (const bool mine : {false, true}) {
        auto rest = facts;
        Cells left = unknown;
        settle(rest, left, {*unknown.begin()}, mine);
        layouts += countLayouts(rest, left);
    }
    return layouts;
}

Cells without(Cells cells, const Cells& others) {
    std::erase_if(cells, [&](int cell) { return others.contains(cell); });
    return cells;
}

/// One number is a pair with the fact that says nothing.
bool finishes(std::vector<Fact> facts, Cells unknown, bool withPairs) {
    facts.insert(facts.begin(), Fact{{}, 0});
    for (size_t before = 0; std::exchange(before, unknown.size()) != unknown.size();)
        for (size_t a = 0; a < facts.size(); ++a)
            for (size_t b = 0; b < facts.size(); ++b) {
                const Cells mines = without(facts[a].cells, facts[b].cells);
                const Cells safe = without(facts[b].cells, facts[a].cells);
                if ((withPairs || a == 0 || b == 0) && facts[a].mines - facts[b].mines == std::ssize(mines)) {
                    settle(facts, unknown, mines, true);
                    settle(facts, unknown, safe, false);
                }
            }
    return unknown.empty();
}

} // namespace

class MinesPencilTest : public QObject {
    Q_OBJECT

private slots:
    void eachStepOfTheExampleFollowsFromItsNumber() {
        const PencilExample example = pencilExample();
        Position known = example.puzzle.given;
        Cells mines;
        for (const PencilExample::Step& step : std::span(example.steps).subspan(1)) {
            QVERIFY(step.words.contains(QString::number(example.puzzle.given.number(*step.number))));
            const oracle::Listing listing(known, {*step.number}, mines, false);
            QCOMPARE(listing.cells, step.decided);
            QCOMPARE(listing.layouts.size(), 1);
            for (const int cell : step.decided) {
                QCOMPARE(listing.chance(cell), example.puzzle.layout.isMine(cell) ? 1.0 : 0.0);
                if (listing.chance(cell) == 1)
                    mines.insert(cell);
                else
                    known.open(cell, 0);
            }
        }
        QCOMPARE(mines.size(), 2);
        QCOMPARE(oracle::openCells(known).size() + mines.size(), known.size().cells());
    }

    void oneLayoutFitsAndTheGradeIsTrue() {
        Random random(testSeed(7));
        for (const Technique technique :
             {Technique::Single, Technique::Pair, Technique::Chain, Technique::Count})
            for (int round = 0; round < 12; ++round) {
                const Size size{5 + round % 2, 5 + round % 3};
                const auto puzzle = makePencilPuzzle({size, size.cells() / 4, technique}, random);
                QVERIFY(puzzle);
                QCOMPARE(puzzle->technique, technique);
                Cells unknown;
                for (int cell = 0; cell < size.cells(); ++cell) {
                    if (!puzzle->given.isOpen(cell))
                        unknown.insert(cell);
                    else
                        QVERIFY(!puzzle->layout.isMine(cell) &&
                                puzzle->given.number(cell) == puzzle->layout.number(cell));
                }
                std::vector<Fact> facts = factsOf(puzzle->given);
                QCOMPARE(finishes(facts, unknown, false), technique == Technique::Single);
                QCOMPARE(finishes(facts, unknown, true), technique <= Technique::Pair);
                QCOMPARE(countLayouts(facts, unknown) == 1, technique <= Technique::Chain);
                facts.push_back({unknown, size.cells() / 4});
                QCOMPARE(countLayouts(facts, unknown), 1);
            }
    }

    void anImpossiblePlanSaysSo() {
        Random random(testSeed(1));
        QVERIFY(makePencilPuzzle({{9, 9}, 80, Technique::Single}, random).error().message.contains("9×9"));
    }

    void itCanBeCancelled() {
        Random random(testSeed(1));
        std::stop_source stop;
        stop.request_stop();
        QCOMPARE(makePencilPuzzle({{9, 9}, 18}, random, {stop.get_token()}).error().message, "Cancelled.");
    }
};

TEST_CLASS(MinesPencilTest)

} // namespace mines_pencil_test

#include "mines_pencil_test.moc"
