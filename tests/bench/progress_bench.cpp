// The Progress page over a long history, and the import of a folder of replays.
#include "app/records/progress_page.h"
#include "gamecore/files/document.h"
#include "gamecore/files/safe_write.h"
#include "gamecore/mines/mines_rules.h"
#include "tests/bench/measure.h"
#include "tests/support/core/idle.h"
#include "tests/support/core/mines_learner.h"
#include "tests/support/open_window.h"

#include <QTemporaryDir>

namespace {

using namespace puzzlebox;
using namespace puzzlebox::bench;
using namespace puzzlebox::testing;

/// Each has the figures of an Expert game, eight parts and two drills.
void addSummarisedGames(const QString& dataDir, int count) {
    Store(dataDir, rulebooks()).keep([count](Database& database) {
        database.run(
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?) "
            "INSERT INTO games (uid, player_id, sequence, game, level, origin, started, status, ms, ranked, "
            "figures) "
            "SELECT i, 1, i, 'mines', 'expert', 0, 1700000000000 + i * 3000000, iif(i % 3, 'won', 'lost'), "
            "60000 + i * 7919 % 60000, i % 3 > 0, json_object('bbbv', 170, 'bbbv_per_second', 1 + i * 31 % "
            "200 / 100.0, "
            "'efficiency', 60 + i * 17 % 50, 'left', 150, 'right', 40, 'chords', 30, 'flagless', i % 5 = 0) "
            "FROM n",
            {count});
        database.run("INSERT INTO summaries SELECT id FROM games WHERE started");
        database.run(
            "INSERT INTO parts SELECT game_id, value, 900 + game_id * 13 % 2000 * key, 3, game_id % 9 = key "
            "FROM summaries, json_each(json_array('single', '1-1', '1-2', '1-2-1', 'reduction', 'pair', "
            "'chain', 'count'))");
        database.run("INSERT INTO drills (game_id, number, puzzle) SELECT game_id, value, hex(zeroblob(100)) "
                     "FROM summaries, json_each('[0,1]')");
    });
}

void measurePage() {
    const QTemporaryDir folder;
    addSummarisedGames(folder.path(), 10'000);
    std::vector<double> times;
    for (int run = 0; run < 11; ++run) {
        const OpenWindow app(folder.path(), *begin(mines::rules(), mines::rules().level("expert")->recipe));
        waitUntilIdle();
        times.push_back(millisecondsOf([&] {
            app.window.workspace().showProgress();
            waitUntilIdle();
            app.window.repaint();
        }));
    }
    reportAtMost("Progress over 10,000 games, read and painted", percentile(times, 50), "ms", 200);
}

/// An Expert game whose pointer is noted a hundred times a second, as Arbiter notes it.
Playthrough recordedGame(Random& random) {
    const Playthrough played = Learner{.plainMs = 150 + random.below(200)}.play("expert", random);
    Playthrough recorded = played.restarted();
    const Size size = played.history.game().size();
    std::int64_t ms = 0;
    for (const Event& move : played.history.events()) {
        const Point cell = size.pointOf(move.move.cell);
        for (; ms < move.ms; ms += 10) {
            const auto way = static_cast<int>(move.ms - ms);
            recorded.history.append({Event::Kind::Pointer,
                                     ms,
                                     {},
                                     {Pointer::Action::Move, {cell.x * 100 + 50 + way, cell.y * 100 + 50}}});
        }
        recorded.history.append(move);
    }
    recorded.ms = played.ms;
    return recorded;
}

void measureImport(int count) {
    const QTemporaryDir replays;
    const QTemporaryDir folder;
    Random random(1);
    std::vector<double> summaries;
    for (int index = 0; index < count; ++index) {
        const Playthrough game = recordedGame(random);
        std::ignore =
            writeFile(replays.filePath(QString::number(index) + ".evf"), *writeForeign(game, "evf"));
        if (index < 50)
            summaries.push_back(
                millisecondsOf([&] { mines::rules().trainer()->summarise(game.history, {}); }));
    }
    report("summarising an Expert game", percentile(summaries, 50), "ms");
    OpenStore home(folder.path());
    const auto secondsToImport = [&] {
        return millisecondsOf([&] {
                   Importer importer(home.player);
                   QEventLoop loop;
                   QObject::connect(&importer, &Importer::finished, &loop, &QEventLoop::quit);
                   importer.start({replays.path()});
                   loop.exec();
               }) /
               1000;
    };
    reportAtMost("importing " + std::to_string(count) + " Expert replays", secondsToImport(), "s",
                 0.03 * count);
    report("importing them again, which adds none", secondsToImport(), "s");
    reportAtLeast("games in the records", static_cast<double>(recordsIn(folder.path()).size()), "", count);
    report("the store",
           home.store.value("SELECT page_count * page_size / 1e6 FROM pragma_page_count, pragma_page_size")
               .toDouble(),
           "MB");
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    measurePage();
    measureImport(argc > 1 ? QByteArray(argv[1]).toInt() : 1000);
}
