#include "gamecore/base/random.h"
#include "gamecore/play/averages.h"
#include "tests/support/core/test_class.h"

#include <cmath>

namespace averages_test {

using namespace puzzlebox;
using namespace puzzlebox::testing;

namespace {

using Times = std::vector<std::int64_t>;

/// As a judge would do it, by striking out times.
std::int64_t byHand(Times times) {
    const int struck = times.size() == 100 ? 5 : times.size() == 50 ? 3 : 1;
    if (std::ranges::count(times, notFinished) > struck)
        return notFinished;
    for (int strike = 0; strike < struck; ++strike) {
        times.erase(std::ranges::min_element(times));
        times.erase(std::ranges::max_element(times));
    }
    double sum = 0;
    for (const std::int64_t time : times)
        sum += static_cast<double>(time);
    return std::llround(sum / static_cast<double>(times.size()));
}

} // namespace

class AveragesTest : public QObject {
    Q_OBJECT

private slots:
    void givingUpNeverImprovesAnAverage() {
        QVERIFY(averagesOf(Times{1, 2, 3, 4}).empty());
        QCOMPARE(averagesOf(Times{9000, 1000, 3000, 4000, 8000}).at(0).current, 5000);
        QCOMPARE(averagesOf(Times{9000, 1000, 3000, 4000, notFinished}).at(0).current, 5333);
        QCOMPARE(averagesOf(Times{9000, 1000, 3000, 4000, notFinished, notFinished}),
                 (std::vector<Average>{{5, notFinished, 5333, false}}));
    }

    void everyLengthAgreesWithAJudge() {
        Random random(testSeed());
        for (const int givenUpInHundred : {0, 4, 10, 60}) {
            Times times(130);
            for (std::int64_t& time : times)
                time = random.below(100) < givenUpInHundred ? notFinished : 5000 + random.below(40);
            std::vector<Average> expected;
            for (const int count : {5, 12, 50, 100}) {
                Times all;
                for (auto end = times.begin() + count - 1; end != times.end(); ++end)
                    all.push_back(byHand({end + 1 - count, end + 1}));
                expected.push_back({count, all.back(), std::ranges::min(all),
                                    all.back() < *std::min_element(all.begin(), all.end() - 1)});
            }
            QCOMPARE(averagesOf(times), expected);
        }
    }
};

TEST_CLASS(AveragesTest)

} // namespace averages_test

#include "averages_test.moc"
