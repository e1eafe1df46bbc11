#include "tests/support/core/invariants.h"

namespace puzzlebox::testing {

QString brokenRule(const slide::SlideGame& game) {
    const std::vector<int>& tiles = game.board().tiles();
    const Size size = game.size();
    std::vector<int> solved(size.cells());
    std::iota(solved.begin(), solved.end() - 1, 1);
    if (!std::ranges::is_permutation(tiles, solved))
        return "A tile is missing, or there twice.";
    if (tiles[game.board().gap()] != 0)
        return "The gap holds a tile.";
    int inversions = 0;
    for (auto tile = tiles.begin(); tile != tiles.end(); ++tile)
        inversions += static_cast<int>(
            std::count_if(tile, tiles.end(), [&](int later) { return later != 0 && later < *tile; }));
    const int rowsBelowGap = size.rows - 1 - game.board().gap() / size.columns;
    if ((inversions + (size.columns % 2 == 0 ? rowsBelowGap : 0)) % 2 != 0)
        return "The tiles cannot be solved.";
    if (game.status() != (tiles == solved ? Status::Won : Status::Playing))
        return "The status does not follow from the tiles.";
    return {};
}

QString brokenRule(const mines::MinesGame& game) {
    const mines::Field& field = game.field();
    const mines::Layout& layout = field.layout();
    int laid = 0;
    int flags = 0;
    int openMines = 0;
    int coveredSafe = 0;
    for (int cell = 0; cell < game.size().cells(); ++cell) {
        int around = 0;
        game.size().forEachAround(cell, [&](int next) { around += layout.isMine(next); });
        if (!layout.isMine(cell) && layout.number(cell) != around)
            return "A number is not the count of the mines around it.";
        if (field.isOpen(cell) && !game.isDealt())
            return "A cell is open before the deal.";
        laid += layout.isMine(cell);
        flags += field.markOf(cell) == mines::Mark::Flag;
        openMines += layout.isMine(cell) && field.isOpen(cell);
        coveredSafe += !layout.isMine(cell) && !field.isOpen(cell);
    }
    if (laid != (game.isDealt() ? game.mineCount() : 0))
        return "The board does not hold the mines that it says.";
    if (game.start() && layout.isMine(*game.start()))
        return "The safe start is a mine.";
    if (game.status() != (openMines > 0 ? Status::Lost : coveredSafe == 0 ? Status::Won : Status::Playing))
        return "The status does not follow from the open cells.";
    if (game.minesLeft() != (game.status() == Status::Won ? 0 : game.mineCount() - flags))
        return "The counter is not the mines less the flags.";
    return {};
}

QString brokenRule(const maze::MazeGame& game, const std::vector<Move>& standing) {
    const maze::Maze& maze = game.maze();
    const maze::Route& trail = game.trail();
    if (trail.front() != maze.start || std::set(trail.begin(), trail.end()).size() != trail.size())
        return "The trail is not a simple way from the start.";
    for (size_t step = 1; step < trail.size(); ++step) {
        bool joined = false;
        maze.forEachJoined(trail[step - 1], [&](int cell) { joined = joined || cell == trail[step]; });
        if (!joined || !maze.has(trail[step]))
            return "The trail goes through a wall.";
    }
    const auto wasAt = [&](int cell) {
        return cell == maze.start || std::ranges::find(standing, cell, &Move::cell) != standing.end();
    };
    for (const maze::Lock& lock : maze.locks)
        if (std::ranges::count(trail, lock.door) > 0 && !wasAt(lock.key))
            return "The trail goes through a door whose key was never reached.";
    if (game.starsHeld() > std::ranges::count_if(maze.stars, wasAt))
        return "A star is held that was never reached.";
    if (!std::ranges::all_of(trail, [&](int cell) { return game.canSee(cell); }))
        return "The trail lies in fog.";
    if (game.status() != (std::ranges::count(maze.goals, trail.back()) > 0 ? Status::Won : Status::Playing))
        return "The status does not follow from where the player is.";
    return {};
}

QString brokenRule(const Session& session) {
    const Game& game = session.game();
    if (session.isClockRunning() && (session.isPaused() || game.status() != Status::Playing))
        return "The clock runs in a game that is paused or over.";
    if (session.elapsedMs() < session.history().lastMs())
        return "The clock is behind the log.";
    if (const auto* tiles = dynamic_cast<const slide::SlideGame*>(&game))
        return brokenRule(*tiles);
    if (const auto* sweep = dynamic_cast<const mines::MinesGame*>(&game))
        return brokenRule(*sweep);
    return brokenRule(dynamic_cast<const maze::MazeGame&>(game), session.history().standing());
}

std::vector<int> stateOf(const Game& game) {
    if (const auto* tiles = dynamic_cast<const slide::SlideGame*>(&game))
        return tiles->board().tiles();
    std::vector<int> state;
    if (const auto* sweep = dynamic_cast<const mines::MinesGame*>(&game)) {
        for (int cell = 0; cell < game.size().cells(); ++cell)
            state.push_back(sweep->field().isOpen(cell) ? -1 : static_cast<int>(sweep->field().markOf(cell)));
        return state;
    }
    const auto& walk = dynamic_cast<const maze::MazeGame&>(game);
    state = walk.trail();
    state.insert(state.end(), {walk.position().held, walk.position().beat});
    state.insert(state.end(), walk.seen().begin(), walk.seen().end());
    return state;
}

QString brokenReplay(const Session& session) {
    std::vector<Move> standing;
    size_t made = 0;
    for (const Event& event : session.history().events()) {
        if (event.kind == Event::Kind::Move) {
            standing.resize(made++);
            standing.push_back(event.move);
        } else if (event.changesBoard()) {
            made = event.kind == Event::Kind::Redo ? made + 1 : made - 1;
        }
    }
    standing.resize(made);
    if (standing != session.history().standing())
        return "The moves that stand are not those of the log.";
    const Result<GamePtr> copy = session.rules().load(session.game().puzzle());
    if (!copy)
        return "The puzzle cannot be read back: " + copy.error().message;
    if (!std::ranges::all_of(standing, [&](Move move) { return (*copy)->play(move).has_value(); }))
        return "The log holds a move that the rules refuse.";
    return stateOf(**copy) == stateOf(session.game()) ? "" : "The log does not lead to the board on show.";
}

} // namespace puzzlebox::testing
