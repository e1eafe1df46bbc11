// Minesweeper's deals, odds and guesses. `mines_bench GAMES` plays that many Expert games of each deal.

#include "gamecore/mines/coach/hint.h"
#include "gamecore/mines/model/position_json.h"
#include "tests/bench/measure.h"
#include "tests/support/core/mines_player.h"
#include "tests/support/core/shared_data.h"

#include <QCoreApplication>
#include <QFile>
#include <QProcess>
#include <QStandardPaths>
#include <cmath>

using namespace puzzlebox;
using namespace puzzlebox::bench;
using namespace puzzlebox::mines;

namespace {

constexpr Size expert{30, 16};
constexpr int expertMines = 99;

/// Its time for each board, less its time to start.
std::optional<double> sgtMilliseconds(Size size, int mines, int boards) {
    QString program = QStandardPaths::findExecutable("sgt-mines");
    if (program.isEmpty())
        program = QStandardPaths::findExecutable("sgt-mines", {"/usr/games"});
    if (program.isEmpty())
        return std::nullopt;
    const auto generate = [&](int count, const QString& board) {
        QProcess process;
        process.setStandardOutputFile(QProcess::nullDevice());
        return millisecondsOf([&] {
            process.start(program, {"--generate", QString::number(count), board});
            process.waitForFinished(-1);
        });
    };
    const double start = std::min(generate(1, "9x9n10#1"), generate(1, "9x9n10#1"));
    return (generate(boards, QString("%1x%2n%3#1").arg(size.columns).arg(size.rows).arg(mines)) - start) /
           boards;
}

void measureDeals(Size size, int mines, int boards, double timesAsFast) {
    const std::string name = QString("%1x%2/%3").arg(size.columns).arg(size.rows).arg(mines).toStdString();
    Random random(1);
    const double ours = millisecondsOf([&] {
                            for (int board = 0; board < boards; ++board)
                                *dealLayout({size, mines, random.below(size.cells())}, random);
                        }) /
                        boards;
    report("No-guess deal, " + name, ours, "ms");
    if (const auto theirs = sgtMilliseconds(size, mines, boards)) {
        report("  sgt-mines", *theirs, "ms");
        reportAtLeast("  times as fast", *theirs / ours, "", timesAsFast);
    }
}

/// The fewest mines with which drawing again gives out in half of all deals.
void measureRepairOnset(Size size) {
    constexpr int deals = 30;
    Random random(5);
    const auto mostlyRepaired = [&](int mines) {
        Trial trial(size, mines);
        int drawn = 0;
        for (int deal = 0; deal < deals; ++deal) {
            const Spec spec{size, mines, random.below(size.cells()), Deal::Opening};
            bool fair = false;
            for (std::int64_t draws = cellsDrawnBeforeRepair / size.cells(); draws > 0 && !fair; --draws)
                fair = trial.play(*dealLayout(spec, random), *spec.start).has_value();
            drawn += fair ? 1 : 0;
        }
        return 2 * drawn < deals;
    };
    int even = 1;
    int repaired = size.cells() * 3 / 5;
    while (repaired - even > std::max(1, size.cells() / 200)) {
        const int middle = (even + repaired) / 2;
        (mostlyRepaired(middle) ? repaired : even) = middle;
    }
    report("Repair begins on " + std::to_string(size.columns) + 'x' + std::to_string(size.rows) + " at",
           100.0 * repaired / size.cells(), "% mines");
}

/// Every position of games played one cell at a time by `best`.
void measureOddsAndHints() {
    std::vector<double> times;
    std::vector<double> hintTimes;
    Random random(2);
    for (int game = 0; game < 200; ++game) {
        const Layout layout = *dealLayout({expert, expertMines, 0, Deal::Opening}, random);
        Position position(expert, expertMines);
        for (std::optional<int> next = 0; next && !layout.isMine(*next);) {
            for (std::vector<int> flood{*next}; !flood.empty();) {
                const int cell = flood.back();
                flood.pop_back();
                if (!position.isOpen(cell) && layout.isBlank(cell))
                    expert.forEachAround(cell, [&](int other) { flood.push_back(other); });
                position.open(cell, layout.number(cell));
            }
            Odds odds;
            times.push_back(millisecondsOf([&] { odds = *oddsOf(position); }));
            hintTimes.push_back(millisecondsOf([&] { std::ignore = hintFor(position, *next); }));
            next = bestCell(position, odds);
        }
    }
    reportAtMost("Odds in " + std::to_string(times.size()) + " Expert positions, median",
                 percentile(times, 50), "ms", 0.1);
    reportAtMost("  99th percentile", percentile(times, 99), "ms", 5);
    reportAtMost("A hint in the same, 99th percentile", percentile(hintTimes, 99), "ms", 10);
    report("  the slowest", std::ranges::max(hintTimes), "ms");
}

void measureHardPosition(const QString& name) {
    QFile file(testing::sharedData("mines/positions/" + name));
    if (file.fileName().isEmpty() || !file.open(QIODevice::ReadOnly))
        return;
    QStringList rows = QString::fromLatin1(file.readAll()).simplified().split(' ');
    const int mines = rows.takeFirst().section('x', 2).toInt();
    const Position position = *positionFromRows(rows, mines);
    bool exact = false;
    const double time = millisecondsOf([&] { exact = oddsOf(position)->exact; });
    reportAgainst("Exact odds of " + name.toStdString(), time, "ms", 1000, exact && time <= 1000);
}

void measureWins(const std::string& name, Deal deal, Point start, int games, double target) {
    Random random(deal == Deal::Classic ? 3 : 4);
    Trial trial(expert, expertMines);
    const Spec spec{expert, expertMines, expert.cellAt(start), deal};
    int won = 0;
    const double time = millisecondsOf([&] {
        for (int game = 1; game <= games; ++game) {
            won += testing::winsByBestCells(trial, *dealLayout(spec, random), *spec.start) ? 1 : 0;
            if (game % 10'000 == 0)
                std::fprintf(stderr, "%s: %d won of %d\n", name.c_str(), won, game);
        }
    });
    const double rate = static_cast<double>(won) / games;
    reportAtLeast("Won of " + std::to_string(games) + " Expert games, " + name, 100 * rate, "%", target);
    report("  95% interval, each way", 196 * std::sqrt(rate * (1 - rate) / games), "%");
    reportAtLeast("  games a second", 1000 * games / time, "", 50);
}

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    if (argc < 2) {
        measureDeals({9, 9}, 10, 2000, 10);
        measureDeals({16, 16}, 40, 1000, 10);
        measureDeals(expert, expertMines, 500, 10);
        measureDeals(expert, 170, 50, 3);
        measureDeals({100, 100}, 2000, 20, 3);
        for (const Size size : {Size{9, 9}, Size{16, 16}, expert, Size{100, 100}, Size{500, 500}})
            measureRepairOnset(size);
        measureOddsAndHints();
        for (const char* name : {"lattice.mine", "many-frontiers.mine", "huge-sea.mine", "mine-count.mine"})
            measureHardPosition(name);
        return 0;
    }
    const int games = std::max(QByteArray(argv[1]).toInt(), 1);
    measureWins("Classic", Deal::Classic, {0, 0}, games, 41.0);
    measureWins("Opening", Deal::Opening, {3, 3}, games, 54.3);
} catch (const std::exception& failure) {
    std::puts(failure.what());
    return 1;
}
