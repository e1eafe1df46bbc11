#include "app/players/records.h"
#include "app/records/replay_page.h"
#include "gamecore/maze/game/maze_game.h"
#include "tests/bench/many_games.h"
#include "tests/bench/measure.h"
#include "tests/bench/memory.h"
#include "tests/support/core/sample_games.h"
#include "tests/support/open_window.h"

#include <QTemporaryDir>
#include <QTreeView>
#include <ctime>

// Does what a player waits for at the usual size and at ten times that, and compares the costs.
// Times are the processor's, so that a busy machine changes little. An argument is `board`, `history` or
// `store`.
using namespace puzzlebox;
using namespace puzzlebox::bench;
using namespace puzzlebox::testing;

namespace {

struct Cost {
    std::string what;
    double figure;
    const char* unit;
};
using Costs = std::vector<Cost>;

double processorMilliseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

/// The best run, with the frame that follows.
Cost timed(const std::string& what, int runs, const std::function<void()>& work) {
    std::vector<double> times(runs);
    for (double& time : times) {
        const double start = processorMilliseconds();
        work();
        QCoreApplication::sendPostedEvents();
        QCoreApplication::sendPostedEvents();
        time = processorMilliseconds() - start;
    }
    return {what, std::ranges::min(times), "ms"};
}

Costs lesserOf(Costs first, const Costs& second) {
    for (size_t index = 0; index < first.size(); ++index)
        first[index].figure = std::min(first[index].figure, second[index].figure);
    return first;
}

/// The two sizes take turns, so that a slow spell of the machine does not fall on one of them alone.
void compare(const std::string& name, const std::function<Costs(int)>& costsAt) {
    const std::array rounds{costsAt(1), costsAt(10), costsAt(1), costsAt(10)};
    const Costs usual = lesserOf(rounds[0], rounds[2]);
    const Costs tenfold = lesserOf(rounds[1], rounds[3]);
    for (size_t index = 0; index < usual.size(); ++index) {
        const auto& [what, figure, unit] = usual[index];
        const QString figures = QString::asprintf("%s: %s, %.3g to %.3g %s", name.c_str(), what.c_str(),
                                                  figure, tenfold[index].figure, unit);
        reportAtMost(figures.toStdString(), tenfold[index].figure / figure, "times", 12);
    }
}

/// Any legal move that does not end the game.
void addMove(History& history, const Rulebook& rules, Random& random) {
    const auto* walk = dynamic_cast<const maze::MazeGame*>(&history.game());
    while (true) {
        Move move{random.below(static_cast<int>(rules.actions().size())),
                  random.below(history.game().size().cells())};
        if (walk != nullptr)
            move = {maze::MazeGame::Step, walk->maze().lattice.neighbour(walk->player(), random.below(4))};
        if (!history.append({Event::Kind::Move, history.lastMs(), move}))
            continue;
        if (history.game().status() == Status::Playing)
            return;
        history.append({Event::Kind::Undo, history.lastMs()});
    }
}

/// Everything that is done with one game that is `moves` long.
Costs costsOfGame(const Rulebook& rules, const Recipe& recipe, int moves) {
    constexpr int further = 101;
    Random random(1);
    Playthrough game = *begin(rules, recipe, 1);
    History ahead = game.history.replayed(0);
    for (int count = 0; count < moves + further; ++count)
        addMove(ahead, rules, random);
    for (const Move move : std::span(ahead.standing()).first(moves))
        game.history.append({Event::Kind::Move, game.history.lastMs() + 200, move});
    const QByteArray file = *writeSavedGame(game, game.history.lastMs());

    const QTemporaryDir folder;
    const double heapBefore = heapMegabytes();
    OpenWindow app(folder.path(), *readGame(file));
    QTest::qWait(300);
    Costs costs{{"the window's heap", heapMegabytes() - heapBefore, "MB"}};
    const double heapWithWindow = heapMegabytes();
    // A vector's room doubles, so one length alone would show where it falls between two powers of two.
    std::vector<History> copies;
    for (int part = 21; part <= 40; ++part)
        copies.push_back(game.history.replayed(moves * part / 40, *rules.load(game.history.game().puzzle())));
    costs.push_back({"the game's heap", (heapMegabytes() - heapWithWindow) * 1000 / 20, "kB"});

    Workspace& workspace = app.window.workspace();
    costs.push_back(timed("move", further, [&] {
        app.session().play(ahead.standing()[app.session().history().standing().size()]);
    }));
    costs.push_back(timed("undo", further, [&] { app.session().undo(); }));
    app.board().showWholeBoard();
    costs.push_back(timed("paint", 11, [&] { app.board().update(); }));
    costs.push_back(timed("resume", 11, [&] { (void)app.player.loaderOf(app.gameId())({}); }));
    costs.push_back(timed("save", 11, [&] { (void)writeSavedGame(game, game.history.lastMs()); }));
    costs.push_back(timed("open", 7, [&] { workspace.open(*readGame(file)); }));
    costs.push_back(timed("start a replay", 7, [&] { workspace.watch(app.page().session().snapshot()); }));
    Replay& replay = static_cast<ReplayPage*>(workspace.page())->replay();
    replay.seek(replay.length());
    costs.push_back(timed("seek back", 11, [&] { replay.seek(replay.position() - 1); }));
    costs.push_back(timed("seek on", 11, [&] { replay.seek(replay.position() + 1); }));
    return costs;
}

/// The usual board is the last level's, and the large one has ten times its cells and mines.
Recipe recipeAt(const Rulebook& rules, int scale) {
    const Recipe usual = rules.levels().back().recipe;
    Recipe recipe{{}, scale == 1 ? usual.size : Size{usual.size.columns * 5, usual.size.rows * 2}};
    if (usual.options.contains("mines"))
        recipe.options["mines"] = usual.number("mines") * scale;
    return recipe;
}

void compareBoards(const Rulebook& rules) {
    compare(rules.key().toStdString() + " board", [&](int scale) {
        const Recipe recipe = recipeAt(rules, scale);
        Costs costs = costsOfGame(rules, recipe, 100);
        costs.push_back(timed("make 20", 3, [&] {
            for (int seed = 0; seed < 20; ++seed)
                (void)begin(rules, recipe, seed);
        }));
        return costs;
    });
}

void compareHistories(const Rulebook& rules) {
    compare(rules.key().toStdString() + " history",
            [&](int scale) { return costsOfGame(rules, recipeAt(rules, 1), 1000 * scale); });
}

Costs costsOfStore(int scale) {
    const QTemporaryDir folder;
    {
        const OpenWindow first(folder.path());
    }
    addGames(folder.path(), 10'000 * scale);
    Costs costs{timed("launch", 5, [&] { const OpenWindow app(folder.path()); })};
    const double heapBefore = heapMegabytes();
    OpenWindow app(folder.path());
    Workspace& workspace = app.window.workspace();
    costs.push_back(timed("new game", 11, [&] { app.page().newGame(); }));
    costs.push_back(timed("win", 11, [&] {
        workspace.open(nearlySolvedSlide());
        app.session().play({0, 8});
    }));
    costs.push_back(timed("records", 7, [&] {
        workspace.showGame(*catalog().front());
        workspace.showProgress();
    }));
    int column = 0;
    costs.push_back(timed("sort", 7, [&] {
        app.window.findChild<QTreeView*>()->sortByColumn(2 + column++ % 2, Qt::AscendingOrder);
    }));
    costs.push_back({"the window's heap", heapMegabytes() - heapBefore, "MB"});
    // No other game has this one's puzzle, so the search for a later attempt goes through them all.
    app.store.keep(
        [](Database& database) { database.run("UPDATE puzzles SET puzzle = '' WHERE game_id = 2"); });
    costs.push_back(timed("take up a game", 5, [&] { (void)app.player.wasPlayedAgain(1); }));
    costs.push_back(timed("export", 3, [&] { (void)recordsCsv(app.store.folder(), rulebooks()); }));
    GameId id = 2;
    costs.push_back(timed("delete one", 5, [&] { (void)app.player.remove(id++); }));
    costs.push_back(timed("delete all", 1, [&] { (void)app.player.remove({}); }));
    return costs;
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const auto isWanted = [&](const char* part) { return argc < 2 || qstrcmp(argv[1], part) == 0; };
    for (const Rulebook* rules : allRules()) {
        if (isWanted("board"))
            compareBoards(*rules);
        if (isWanted("history"))
            compareHistories(*rules);
    }
    if (isWanted("store"))
        compare("store", costsOfStore);
}
