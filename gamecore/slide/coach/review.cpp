#include "gamecore/slide/coach/review.h"

#include "gamecore/base/random.h"
#include "gamecore/base/text.h"
#include "gamecore/slide/game/slide_game.h"

#include <unordered_map>

namespace puzzlebox::slide {
namespace {

constexpr std::int64_t nodesWithTables = 100'000'000;
constexpr std::int64_t nodesWithoutTables = 20'000'000;

std::uint64_t keyOf(int tile, int cell) {
    return Random(static_cast<std::uint64_t>(tile) << 32U | static_cast<unsigned>(cell)).next();
}

/// Plays the steps on `board`, cutting each round trip out of the way as it closes.
std::vector<bool> outwardHalves(Board& board, const Steps& steps) {
    struct Stop {
        std::uint64_t position = 0;
        int step = 0;
    };
    std::vector<bool> outward(steps.size());
    std::vector<Stop> way{{}};
    std::unordered_map<std::uint64_t, std::size_t> placeOnWay{{0, 0}};
    for (int step = 0; step < std::ssize(steps); ++step) {
        const int tile = board.tileAt(steps[step]);
        const std::uint64_t position =
            way.back().position ^ keyOf(tile, steps[step]) ^ keyOf(tile, board.gap());
        board.push(steps[step]);
        const auto [known, isNew] = placeOnWay.try_emplace(position, way.size());
        if (isNew) {
            way.push_back({position, step});
            continue;
        }
        const std::size_t start = known->second;
        const std::size_t halfway = (start + way.size()) / 2;
        for (; way.size() > start + 1; way.pop_back()) {
            outward[way.back().step] = way.size() - 1 <= halfway;
            placeOnWay.erase(way.back().position);
        }
    }
    return outward;
}

} // namespace

Detours detoursOf(const Board& start, const Steps& steps, ShortestSolver& solver, Budget& budget) {
    Board board = start;
    Detours detours{outwardHalves(board, steps), static_cast<int>(steps.size())};
    const std::optional<Steps> rest = solver.solve(board, budget);
    if (!rest)
        return detours;
    // Going back from the end, the distance before a step is one more than after it, or one less.
    for (int distance = static_cast<int>(rest->size()); detours.exactFrom > 0; --detours.exactFrom) {
        const int step = detours.exactFrom - 1;
        board.push(step == 0 ? start.gap() : steps[step - 1]);
        const bool wasNearer = solver.solve(board, budget, distance - 1).has_value();
        if (budget.ranOut())
            break;
        detours.ledAway[step] = wasNearer;
        distance += wasNearer ? -1 : 1;
    }
    return detours;
}

std::vector<Remark> reviewOf(const History& history, ShortestSolver& solver, const Job& job) {
    History again = history.replayed(0);
    const auto& game = again.game().as<SlideGame>();
    Board board = game.start();
    Steps steps;
    std::vector<std::size_t> eventOfStep;
    for (std::size_t event = 0; event < history.events().size(); ++event) {
        again.append(history.events()[event]);
        for (const int cell : board.runFrom(game.board().gap())) {
            board.push(cell);
            steps.push_back(cell);
            eventOfStep.push_back(event);
        }
    }

    const bool hasTables = board.size().cells() <= ShortestSolver::mostCells;
    Budget budget(hasTables ? nodesWithTables : nodesWithoutTables, job);
    const Detours detours = detoursOf(game.start(), steps, solver, budget);
    std::vector<Remark> remarks;
    for (int step = 0; step < std::ssize(steps); ++step) {
        const std::size_t event = eventOfStep[step];
        const bool isNew = remarks.empty() || remarks.back().event != event;
        if (detours.ledAway[step] && isNew && history.events()[event].kind != Event::Kind::Undo)
            remarks.push_back(
                {event, step >= detours.exactFrom
                            ? SlideText::tr("This step led away from the goal.")
                            : SlideText::tr("This step led nowhere: the board came back to where it was.")});
    }
    return remarks;
}

} // namespace puzzlebox::slide
