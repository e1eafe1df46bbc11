#include "gamecore/mines/training/drill.h"

#include "gamecore/base/text.h"
#include "gamecore/mines/coach/proof.h"
#include "gamecore/mines/game/mines_json.h"

#include <set>

namespace puzzlebox::mines {
namespace {

constexpr size_t safeCellsTried = 8;
constexpr int cutsTried = 400;

std::optional<Proof> proofToDrill(int cell, const Position& position, const Odds& odds, const Job& job) {
    std::vector<int> granted = provenFlags(position, odds);
    if (odds.isSafe(cell))
        return proofOf(cell, position, granted, job);
    std::erase(granted, cell);
    std::vector<int> safe = odds.safe;
    std::ranges::stable_sort(safe, {}, [&](int other) { return position.remoteness(cell, other); });
    safe.resize(std::min(safe.size(), safeCellsTried));
    std::optional<Proof> nearest;
    for (const int other : safe) {
        auto proof = proofOf(other, position, granted, job);
        if (proof && std::ranges::any_of(proof->steps, [cell](const Deduction& step) {
                return std::ranges::count(step.mined, cell) > 0;
            }))
            return proof;
        if (!nearest)
            nearest = std::move(proof);
    }
    return nearest;
}

/// The cells that must stay as they are: the numbers of the proof and of the flags that it leans on, and all
/// around them. The count leans on every cell that is still undecided.
std::set<int> cellsToKeep(const Proof& proof, const Position& position, const Odds& odds, const Job& job) {
    const Size size = position.size();
    std::set<int> kept{proof.cell()};
    const auto keepAround = [&](int cell) {
        kept.insert(cell);
        size.forEachAround(cell, [&](int other) { kept.insert(other); });
    };
    const auto keepStep = [&](const Deduction& step) { std::ranges::for_each(step.numbers(), keepAround); };
    if (proof.pattern() == Pattern::Count) {
        keepStep(proof.steps.back());
        for (int cell = 0; cell < size.cells(); ++cell)
            if (!position.isOpen(cell) && !odds.isMine(cell))
                keepAround(cell);
        return kept;
    }
    std::ranges::for_each(proof.steps, keepStep);
    for (const int mine : proof.granted)
        if (const auto why = proofOf(mine, position, {}, job))
            std::ranges::for_each(why->steps, keepStep);
    return kept;
}

/// A cut makes edges, and a number at an edge tells more than it did. So the cutter tries one cut after
/// another, first as the game was and then with other mines around the proof, until none gives anything away.
class Cutter {
public:
    Cutter(const Position& position, const Layout& layout, const Proof& proof, std::set<int> kept)
        : position_(position), layout_(layout), size_(position.size()), proof_(proof), kept_(std::move(kept)),
          first_(size_.pointOf(proof.cell())), last_(first_) {
        for (const int cell : kept_) {
            const Point at = size_.pointOf(cell);
            first_ = {std::min(first_.x, at.x), std::min(first_.y, at.y)};
            last_ = {std::max(last_.x, at.x), std::max(last_.y, at.y)};
        }
    }

    std::optional<Drill> run(const Job& job) {
        for (int attempt = 0; attempt < cutsTried && !job.cancelled(); ++attempt) {
            // Some of what lay around the proof stays if it can, since finding the pattern is half the work.
            const auto margin = [&] {
                return attempt < 2 ? 2 - attempt : attempt < cutsTried / 2 ? 1 : random_.below(3);
            };
            const Point from{std::max(0, first_.x - margin()), std::max(0, first_.y - margin())};
            const Size small{std::min(size_.columns, last_.x + 1 + margin()) - from.x,
                             std::min(size_.rows, last_.y + 1 + margin()) - from.y};
            if (std::max(small.columns, small.rows) > largestDrill.columns ||
                std::min(small.columns, small.rows) > largestDrill.rows)
                continue;
            if (Drill drill = cut(from, small, attempt < 2 ? 0 : 10 + attempt % 7 * 15);
                settleFlags(drill, job))
                return drill;
        }
        return std::nullopt;
    }

private:
    /// `percent` of the cells that the proof does not need are dealt afresh.
    Drill cut(Point from, Size small, int percent) {
        std::vector<int> mines;
        std::vector<int> open;
        std::vector<int> flags;
        for (int cell = 0; cell < small.cells(); ++cell) {
            const int source = size_.cellAt(small.pointOf(cell) + from);
            bool isOnFront = !position_.isOpen(source);
            size_.forEachAround(source,
                                [&](int other) { isOnFront = isOnFront || !position_.isOpen(other); });
            const bool isDealt = isOnFront && !kept_.contains(source) && random_.below(100) < percent;
            if (isDealt ? random_.below(3) == 0 : layout_.isMine(source))
                mines.push_back(cell);
            if (!isDealt && position_.isOpen(source))
                open.push_back(cell);
            if (!isDealt && position_.isFlagged(source))
                flags.push_back(cell);
        }
        Layout layout(small, mines);
        Position given(small, layout.mineCount());
        for (const int cell : open)
            given.open(cell, layout.number(cell));
        for (const int cell : flags)
            given.flag(cell);
        return {{.layout = std::move(layout), .given = given},
                small.cellAt(size_.pointOf(proof_.cell()) - from),
                from};
    }

    /// Lifts the flags that the small board does not bear out, and says whether it is then a fair drill.
    bool settleFlags(Drill& drill, const Job& job) const {
        Position& given = *drill.puzzle.given;
        const auto odds = oddsOf(given);
        if (!odds || !odds->exact || !odds->isSafe(drill.cell) || given.mineCount() == 0)
            return false;
        for (int cell = 0; cell < given.size().cells(); ++cell)
            if (given.isFlagged(cell) && !odds->isMine(cell))
                given.cover(cell);
        const std::vector<int> flags = provenFlags(given, *odds);
        const auto isAlike = [this](const std::optional<Proof>& proof) {
            return proof && proof->pattern() == proof_.pattern();
        };
        return isAlike(easiestProof(given, drill.cell, flags, job)) &&
               isAlike(proofOf(drill.cell, given, flags, job));
    }

    const Position& position_;
    const Layout& layout_;
    Size size_;
    const Proof& proof_;
    std::set<int> kept_;
    Point first_; ///< The corners of the box around `kept_`.
    Point last_;
    Random random_{1};
};

class MinesDrills final : public DrillRules {
public:
    QString task() const override { return MinesText::tr("Open a cell that is sure to be safe."); }

    Result<GamePtr> set(const QJsonObject& drill, Random& random) const override {
        const auto game = puzzleFromJson(drill);
        if (!game)
            return game.error();
        if (!(*game)->givenPosition())
            return Error{MinesText::tr("This drill has no position.")};
        return std::make_unique<MinesGame>(turned(
            {.layout = (*game)->field().layout(), .given = (*game)->givenPosition()}, 1 + random.below(7)));
    }

    // Flags are only notes. The answer is the first move that opens anything.
    std::optional<DrillAnswer> judge(const History& history, std::int64_t ms) const override {
        History replay = history.replayed(0);
        const auto& game = replay.game().as<MinesGame>();
        for (const Event& event : history.events()) {
            replay.append(event);
            if (event.kind == Event::Kind::Move && !game.lastPlayed()->opened.empty())
                return replay.isAssisted() ? DrillAnswer::Wrong : answerOf(game, ms);
        }
        return std::nullopt;
    }

private:
    static DrillAnswer answerOf(const MinesGame& game, std::int64_t ms) {
        const Position& given = *game.givenPosition();
        const auto odds = oddsOf(given);
        const auto& [move, opened, mark] = *game.lastPlayed();
        bool isSure = odds && (given.isOpen(move.cell) || odds->isSafe(move.cell));
        if (isSure && given.isOpen(move.cell))
            given.size().forEachAround(move.cell, [&](int cell) {
                isSure = isSure && (odds->isSafe(cell) || std::ranges::count(opened, cell) == 0);
            });
        const auto proof = isSure ? easiestProof(given, move.cell, provenFlags(given, *odds)) : std::nullopt;
        if (!proof)
            return DrillAnswer::Wrong;
        // Two seconds to take in a strange board, and one for each number that has to be read.
        std::int64_t quickMs = 2000;
        for (const Deduction& step : proof->steps)
            quickMs += 1000 * std::ssize(step.clues) + (step.pattern == Pattern::Count ? 2000 : 0);
        return ms <= quickMs ? DrillAnswer::Quick : DrillAnswer::Slow;
    }
};

} // namespace

std::optional<Drill> cutDrill(const Position& position, const Layout& layout, int cell, const Job& job) {
    const auto odds = oddsOf(position);
    const auto proof = odds ? proofToDrill(cell, position, *odds, job) : std::nullopt;
    if (!proof)
        return std::nullopt;
    return Cutter(position, layout, *proof, cellsToKeep(*proof, position, *odds, job)).run(job);
}

Puzzle turned(const Puzzle& puzzle, int way) {
    const Size size = puzzle.layout.size();
    const bool swapsAxes = way >= 4;
    const Size newSize = swapsAxes ? Size{size.rows, size.columns} : size;
    Position given(newSize, puzzle.layout.mineCount());
    std::vector<int> mines;
    for (int cell = 0; cell < size.cells(); ++cell) {
        const Point at = size.pointOf(cell);
        const Point mirrored{way % 2 == 1 ? size.columns - 1 - at.x : at.x,
                             way % 4 >= 2 ? size.rows - 1 - at.y : at.y};
        const int moved = newSize.cellAt(swapsAxes ? Point{mirrored.y, mirrored.x} : mirrored);
        if (puzzle.layout.isMine(cell))
            mines.push_back(moved);
        if (puzzle.given->isOpen(cell))
            given.open(moved, puzzle.given->number(cell));
        else if (puzzle.given->isFlagged(cell))
            given.flag(moved);
    }
    return {.layout = Layout(newSize, mines), .given = given};
}

const DrillRules& drillRules() {
    static const MinesDrills rules;
    return rules;
}

} // namespace puzzlebox::mines
