#include "gamecore/base/random.h"
#include "gamecore/book/grading.h"
#include "gamecore/book/imposition.h"
#include "gamecore/book/layout.h"
#include "tests/support/core/test_class.h"

#include <QLocale>
#include <numeric>

namespace book_layout_test {

using namespace puzzlebox;
using namespace puzzlebox::book;

class BookLayoutTest : public QObject {
    Q_OBJECT

    /// Piles the sheets, folds them and turns the pages: right halves on the way in, left on the way out.
    static std::vector<int> leafThrough(const std::vector<Side>& fronts, const std::vector<Side>& backs) {
        std::vector<int> read;
        for (size_t sheet = 0; sheet < fronts.size(); ++sheet)
            read.insert(read.end(), {fronts[sheet][1], backs[sheet][0]});
        for (size_t sheet = fronts.size(); sheet-- > 0;)
            read.insert(read.end(), {backs[sheet][1], fronts[sheet][0]});
        return read;
    }

private slots:
    void aFoldedBookletReadsInOrder() {
        for (int pages = 1; pages <= 41; ++pages) {
            const std::vector<bool> all(pages, true);
            const auto fronts = impose({all, {}, true, Pass::Fronts});
            auto backs = impose({all, {}, true, Pass::Backs});
            std::vector<int> inOrder((pages + 3) / 4 * 4, blankPage);
            std::iota(inOrder.begin(), inOrder.begin() + pages, 0);
            QCOMPARE(leafThrough(fronts, backs), inOrder);

            const auto both = impose({all, {}, true});
            QCOMPARE(both.size(), 2 * fronts.size());
            for (size_t side = 0; side < both.size(); ++side)
                QCOMPARE(both[side], (side % 2 == 0 ? fronts : backs)[side / 2]);
            std::ranges::reverse(backs);
            QVERIFY(impose({all, {}, true, Pass::BacksReversed}) == backs);
        }
    }

    void aRangePrintsItsPagesOrTheirSheets() {
        const auto wanted = pagesIn(" 2，４-5, 11- ", 12);
        QVERIFY(wanted);
        QVERIFY(impose({*wanted}) == (std::vector<Side>{{1}, {3}, {4}, {10}, {11}}));
        QVERIFY(impose({*pagesIn("4", 12), {}, true}) == (std::vector<Side>{{9, 2}, {3, 8}}));
        QVERIFY(pagesIn("1-12", 12) && *pagesIn("1-12", 12) == *pagesIn("", 12));
        QCOMPARE(impose({*pagesIn("", 12)}).size(), 12);
    }

    void nothingIsPrintedBehindACutOut() {
        Random random(testing::testSeed(4));
        for (int trial = 0; trial < 400; ++trial) {
            Imposition plan{.booklet = trial % 2 == 0, .twoSided = true, .lastFirst = trial % 4 < 2};
            for (int page = random.below(14); page >= 0; --page) {
                plan.wanted.push_back(random.below(4) > 0);
                plan.placings.push_back(static_cast<Placing>(random.below(3)));
            }
            const std::vector<Side> sides = impose(plan);
            std::vector<int> times(plan.wanted.size());
            for (size_t side = 0; side < sides.size(); ++side)
                for (size_t half = 0; half < sides[side].size(); ++half) {
                    const int page = sides[side][half];
                    if (page == blankPage)
                        continue;
                    ++times[page];
                    // Turning a sheet over swaps its halves.
                    const int behind = (side ^ 1U) < sides.size()
                                           ? sides[side ^ 1U].rbegin()[static_cast<int>(half)]
                                           : blankPage;
                    QVERIFY(behind == blankPage || plan.placings[page] == Placing::Anywhere ||
                            (plan.placings[page] == Placing::OnAFront && behind > page));
                }
            for (size_t page = 0; page < times.size(); ++page)
                QVERIFY(times[page] == (plan.wanted[page] ? 1 : 0) || (plan.booklet && times[page] == 1));
        }
    }

    void aBadRangeSaysWhy() {
        for (const char* range : {"x", "5-2", "1--3", "-", "1 2", "99999999999"})
            QVERIFY2(pagesIn(range, 12).error().message.contains("not a range"), range);
        for (const char* range : {"0", "13", "3-13", "13-"})
            QVERIFY2(pagesIn(range, 12).error().message.contains("pages 1 to 12"), range);
    }

    void panelsKeepApartAndInsideTheMargins() {
        for (const Paper paper : {Paper::A4, Paper::Letter, Paper::A5})
            for (const bool booklet : {false, true})
                for (const int perPage : perPageChoices) {
                    const Format format{paper, perPage, true, booklet};
                    const QSizeF page = format.pageSize();
                    const QRectF reach = QRectF({0, 0}, page).adjusted(9.99, 9.99, -9.99, -9.99);
                    for (const auto& panels :
                         {puzzlePanels(page, perPage), answerPanels(page, format.answersPerPage())}) {
                        std::vector<QRectF> taken{footerOf(page)};
                        for (const Panel& panel : panels) {
                            const QRectF whole = panel.heading | panel.room;
                            QVERIFY(panel.room.height() > 10 && reach.contains(whole));
                            QVERIFY(std::ranges::none_of(
                                taken, [&](QRectF other) { return other.intersects(whole); }));
                            taken.push_back(whole);
                        }
                    }
                }
    }

    void everyPuzzleHasOnePlaceAndOneAnswer() {
        std::vector<Page> pages = paginate({Paper::A4, 4}, 13, false);
        std::ranges::copy(answerPages({Paper::A4, 4}, 13, false), std::back_inserter(pages));
        std::vector<int> counts;
        std::ranges::transform(pages, std::back_inserter(counts), &Page::count);
        QCOMPARE(counts, (std::vector{0, 4, 4, 4, 1, 12, 1}));
        QCOMPARE(pages[4].first, 12);
        QCOMPARE(pages[5].kind, Page::Kind::Answers);
    }

    void theCoversAnswerCostsNoPage() {
        for (int puzzles = 1; puzzles <= 40; ++puzzles) {
            const std::vector<Page> pages = answerPages({}, puzzles, true);
            QCOMPARE(std::ssize(pages), (puzzles + 5) / 6);
            int next = coverIndex;
            for (const Page& page : pages)
                QCOMPARE(page.first, std::exchange(next, next + page.count));
            QCOMPARE(next, puzzles);
        }
    }

    void theRewardComesAfterThePuzzles() {
        using enum Page::Kind;
        QVERIFY(
            std::ranges::equal(paginate({}, 1, true), std::array{Cover, Puzzles, Reward}, {}, &Page::kind));
    }

    void aBookletPageIsHalfASheet() {
        QCOMPARE((Format{.paper = Paper::A4, .booklet = true}.pageSize()), QSizeF(148.5, 210));
    }

    void levelsOnlyRise() {
        for (int count = 2; count < 40; ++count) {
            QCOMPARE(stepOf(0, count, {1, 4}).level, 1);
            QCOMPARE(stepOf(count - 1, count, {1, 4}).level, 4);
            for (int puzzle = 1; puzzle < count; ++puzzle) {
                const Step before = stepOf(puzzle - 1, count, {1, 4});
                const Step after = stepOf(puzzle, count, {1, 4});
                QVERIFY(before.level + before.share < after.level + after.share);
            }
        }
        QVERIFY(levelsForAge(4) == (Levels{0, 1}));
        QVERIFY(levelsForAge(40) == (Levels{3, 4}));
    }

    void eachAgeHasItsLevels() {
        QStringList bands;
        for (int age = 2; age <= 13; ++age)
            bands << QStringLiteral("%1-%2")
                         .arg(levelsForAge(age).easiest + 1)
                         .arg(levelsForAge(age).hardest + 1);
        QCOMPARE(bands.join(' '), "1-1 1-1 1-2 1-2 1-3 2-3 2-4 2-4 3-5 3-5 3-5 4-5");
    }

    void paperFollowsTheLocale() {
        for (const char* name : {"en_US", "fr_CA", "es_MX"})
            QCOMPARE(usualPaper(QLocale(name)), Paper::Letter);
        for (const char* name : {"en_GB", "zh_CN", "zh_TW", "C"})
            QCOMPARE(usualPaper(QLocale(name)), Paper::A4);
    }
};

TEST_CLASS(BookLayoutTest)

} // namespace book_layout_test

#include "book_layout_test.moc"
