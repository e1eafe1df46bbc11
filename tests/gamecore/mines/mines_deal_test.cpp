#include "gamecore/mines/generate/deal.h"
#include "gamecore/mines/generate/trial.h"
#include "tests/support/core/mines_oracle.h"
#include "tests/support/core/test_class.h"

#include <map>

namespace mines_deal_test {

using namespace puzzlebox;
using namespace puzzlebox::mines;
using namespace puzzlebox::oracle;
using namespace puzzlebox::testing;

namespace {

Cells minesOf(const Layout& layout) {
    return cellsWhere(layout.size(), [&](int cell) { return layout.isMine(cell); });
}

} // namespace

class MinesDealTest : public QObject {
    Q_OBJECT

private slots:
    void aTrialAgreesWithPlainReasoning() {
        Random random(testSeed(1));
        std::map<std::optional<Technique>, int> seen;
        for (const Size size : {Size{5, 5}, Size{2, 10}, Size{8, 3}})
            for (int round = 0; round < 120; ++round) {
                const int mines = 3 + round % 3;
                const int start = random.below(size.cells());
                const Layout layout = *dealLayout({size, mines, start, Deal::Opening}, random);
                const auto hardest = Trial(size, mines).play(layout, start);
                QCOMPARE(hardest, hardestStep(layout, start));
                ++seen[hardest];
            }
        QCOMPARE(seen.size(), 5U);
    }

    void everyFairBoardIsEquallyLikely() {
        constexpr Size size{4, 4};
        std::map<Cells, int> dealt;
        const Position blank = positionOf("0HHH HHHH HHHH HHHH", 3);
        for (const Cells& mined : Listing(blank, {0}, {}, true).layouts) {
            const Cells mines = cellsWhere(size, [&](int cell) { return mined[cell] == 1; });
            if (hardestStep(Layout(size, mines), 0))
                dealt[mines] = 0;
        }
        const int fair = static_cast<int>(dealt.size());
        constexpr int each = 100;
        Random random(testSeed(2));
        for (int round = 0; round < each * fair; ++round)
            ++dealt[minesOf(*dealLayout({size, 3, 0}, random))];
        QCOMPARE(std::ssize(dealt), fair);
        double chiSquare = 0;
        for (const auto& [mines, count] : dealt)
            chiSquare += static_cast<double>((count - each) * (count - each)) / each;
        QVERIFY(chiSquare < fair + 4 * std::sqrt(2.0 * fair));
    }

    void aTechniqueIsTheHardestStepNeeded() {
        Random random(testSeed(3));
        for (const Technique technique :
             {Technique::Single, Technique::Pair, Technique::Chain, Technique::Count})
            for (const int start : {0, 4, 20, 24})
                QCOMPARE(
                    hardestStep(*dealLayout({{5, 5}, 5, start, Deal::NoGuess, technique}, random), start),
                    technique);
    }

    void repairKeepsEveryPromise() {
        Random random(testSeed(4));
        for (const auto& [size, mines] :
             {std::pair{Size{30, 16}, 170}, {{100, 100}, 2000}, {{3, 100}, 70}, {{9, 9}, 40}}) {
            const int start = random.below(size.cells());
            const Layout layout = *dealLayout({size, mines, start}, random);
            QCOMPARE(std::ssize(minesOf(layout)), mines);
            QVERIFY(layout.isBlank(start));
            QVERIFY(Trial(size, mines).play(layout, start));
        }
    }

    void theOtherDealsFillTheBoardAsFarAsTheyCan() {
        Random random(testSeed(5));
        QVERIFY(!dealLayout({{9, 9}, 80, 40, Deal::Classic}, random)->isMine(40));
        QVERIFY(dealLayout({{9, 9}, 72, 40, Deal::Opening}, random)->isBlank(40));
        QVERIFY(dealLayout({{9, 9}, 77, 0, Deal::Opening}, random)->isBlank(0));
        QVERIFY(dealLayout({{9, 9}, 73, 40, Deal::Opening}, random).error().message.contains("Classic"));
        QVERIFY(!dealLayout({{2, 2}, 1, 0, Deal::NoGuess}, random));
    }

    void aBoardThatCannotExistIsRefusedWithoutASearch() {
        Random random(testSeed(6));
        int reports = 0;
        const Job job{{}, [&](double) { ++reports; }};
        for (const Spec& spec :
             {Spec{{500, 2}, 301, 0}, Spec{{2, 9}, 3, 5}, Spec{{40, 2}, 8, 0, Deal::NoGuess, Technique::Pair},
              Spec{{2, 40}, 8, 0, Deal::NoGuess, Technique::Chain}})
            QVERIFY(dealLayout(spec, random, job).error().message.contains("two cells across"));
        QCOMPARE(reports, 0);
    }

    void noBoardTwoAcrossIsFairWithALoneMineOrNeedsPairs() {
        for (unsigned bits = 1; bits < 256; ++bits) {
            const Layout layout({2, 6},
                                cellsWhere({2, 6}, [=](int cell) { return (bits << 4U >> cell & 1U) != 0; }));
            const auto hardest = hardestStep(layout, 0);
            QVERIFY(!hardest || (layout.mineCount() % 2 == 0 && hardest != Technique::Pair &&
                                 hardest != Technique::Chain));
        }
    }

    void aHopelessDealEndsWithItsBudget() {
        // One mine never makes a chain.
        Random random(testSeed(6));
        std::vector<double> shares;
        const Job job{{}, [&](double share) { shares.push_back(share); }};
        const auto layout =
            dealLayout({{3, 3}, 1, 0, Deal::NoGuess, Technique::Chain}, random, job, 3'000'000);
        QVERIFY(layout.error().message.contains("another technique"));
        QVERIFY(std::ranges::is_sorted(shares));
        QCOMPARE(shares.back(), 1.0);
        QVERIFY(dealLayout({{30, 16}, 400, 0}, random, {}, 1000).error().message.contains("fewer mines"));
    }

    void aDealStopsWhenAsked() {
        Random random(testSeed(7));
        std::stop_source source;
        int reports = 0;
        const Job job{source.get_token(), [&](double) {
                          if (++reports == 10)
                              source.request_stop();
                      }};
        QVERIFY(dealLayout({{3, 3}, 1, 0, Deal::NoGuess, Technique::Chain}, random, job)
                    .error()
                    .message.contains("Cancelled"));
        QVERIFY(reports < 15);
    }
};

TEST_CLASS(MinesDealTest)

} // namespace mines_deal_test

#include "mines_deal_test.moc"
