#include "gamecore/mines/review/analysis.h"

#include "gamecore/mines/coach/proof.h"
#include "gamecore/mines/coach/review.h"
#include "gamecore/mines/game/figures.h"
#include "gamecore/mines/solver/reasoner.h"

namespace puzzlebox::mines {
namespace {

/// A hesitation is one of the few longest pauses, and long both by the clock and for this player.
constexpr size_t mostHesitations = 5;
constexpr std::int64_t shortestHesitationMs = 1500;
constexpr int usualPausesInHesitation = 3;
/// A proof reads the whole board, so on a larger one pairs are not told apart.
constexpr int mostCellsToNamePairs = 10'000;

/// What the player can be taken to know, kept up from move to move. Most moves follow from single numbers,
/// which then cost next to nothing.
class Knowledge {
public:
    explicit Knowledge(const Position& position) : position_(position), known_(position) {}

    const Position& position() const { return position_; }

    /// The pattern that settles the cell, which is known from then on. Nothing if it is not certain.
    std::optional<Pattern> settle(int cell, const Job& job) {
        known_.applySingles();
        if (!known_.isUnknown(cell))
            return Pattern::Single;
        if (position_.size().cells() > mostCellsToNamePairs) {
            known_.applySinglesAndPairs();
            if (!known_.isUnknown(cell))
                return Pattern::Pair;
        }
        const auto proof = proofOf(cell, position_, knownMines(), job);
        if (!proof)
            return std::nullopt;
        for (const Deduction& step : proof->steps) {
            learn(step.mined, true);
            learn(step.safe, false);
        }
        return proof->pattern();
    }

    std::optional<Proof> easiestSafeCell(int focus, const Job& job) const {
        return easiestProof(position_, focus, knownMines(), job);
    }

    void see(std::span<const int> opened, const Layout& layout) {
        for (const int cell : opened) {
            position_.open(cell, layout.number(cell));
            known_.open(cell, layout.number(cell));
        }
    }

private:
    void learn(std::span<const int> cells, bool mine) {
        for (const int cell : cells)
            if (known_.isUnknown(cell))
                known_.decide(cell, mine);
    }

    std::vector<int> knownMines() const {
        std::vector<int> mines;
        for (int cell = 0; cell < position_.size().cells(); ++cell)
            if (known_.fact(cell) == Reasoner::Fact::Mine)
                mines.push_back(cell);
        return mines;
    }

    Position position_;
    Reasoner known_;
};

class Analyst {
public:
    Analyst(const History& history, const Job& job)
        : history_(history), job_(job), replay_(history.replayed(0)) {}

    Analysis run() && {
        for (size_t index = 0; index < history_.events().size() && !job_.cancelled(); ++index)
            follow(index);
        // Marks taken off, or moves taken back, after the last move that needed anything.
        analysis_.byPattern.front().ms += unchargedMs_;
        addHesitations();
        for (const WastedClick& click : wastedClicksOf(history_))
            analysis_.moments.push_back({Remark::Kind::Wasted, click.event, msOf(click.event), click.cell});
        std::ranges::stable_sort(analysis_.moments, {}, &Analysis::Moment::event);
        return std::move(analysis_);
    }

private:
    const MinesGame& game() const { return replay_.game().as<MinesGame>(); }
    std::int64_t msOf(size_t event) const { return history_.playedMs(history_.events()[event].ms); }
    bool counts(size_t event) const { return event < history_.scoredEvents(); }

    void follow(size_t index) {
        const Event& event = history_.events()[index];
        if (!event.changesBoard())
            return;
        const std::int64_t ms = msOf(index);
        const std::int64_t thoughtMs = ms - std::exchange(lastMs_, ms);
        unchargedMs_ += counts(index) ? thoughtMs : 0;
        if (event.kind != Event::Kind::Move)
            known_.reset();
        else if (!known_)
            known_.emplace(game().position());
        const bool wasUntouched = !game().hasBegun();
        replay_.append(event);
        if (event.kind != Event::Kind::Move || !game().hasBegun())
            return;

        const Analysis::Moment moment{Remark::Kind::Slow, index, ms, event.move.cell, thoughtMs};
        const std::vector<int>& opened = game().lastPlayed()->opened;
        // Other programs mark no start, and see to it that the first click is safe.
        const bool isFirstClick = wasUntouched && game().status() != Status::Lost &&
                                  game().start().value_or(moment.cell) == moment.cell;
        if (event.move == moveOf(Action::Flag, moment.cell))
            judgeFlag(moment);
        else if (!opened.empty() && !isFirstClick)
            judgeOpening(moment);
        if (game().status() != Status::Lost)
            known_->see(opened, game().field().layout());
    }

    void judgeFlag(Analysis::Moment moment) {
        if (game().field().layout().isMine(moment.cell))
            moment.pattern = known_->settle(moment.cell, job_);
        moment.provable = moment.cell;
        if (moment.pattern)
            soundMoves_.push_back(moment);
        charge(moment, false);
    }

    /// A chord is as hard as the hardest of its cells, and as bad as the worst.
    void judgeOpening(Analysis::Moment moment) {
        for (const int cell : aimedAt(game())) {
            const auto pattern = known_->settle(cell, job_);
            if (!pattern || game().field().layout().isMine(cell)) {
                moment.cell = cell;
                return pattern ? noteMistake(moment, *pattern) : noteGuess(moment);
            }
            if (pattern > moment.pattern) {
                moment.pattern = pattern;
                moment.provable = moment.cell = cell;
            }
        }
        soundMoves_.push_back(moment);
        charge(moment, false);
    }

    void noteMistake(Analysis::Moment moment, Pattern pattern) {
        moment.kind = Remark::Kind::Mistake;
        moment.provable = moment.cell;
        moment.pattern = pattern;
        analysis_.moments.push_back(moment);
        charge(moment, true);
    }

    void noteGuess(Analysis::Moment moment) {
        moment.provable = known_->position().start();
        moment.pattern.reset();
        if (const auto proof = moment.provable ? std::nullopt : known_->easiestSafeCell(moment.cell, job_)) {
            moment.provable = proof->cell();
            moment.pattern = proof->pattern();
        }
        moment.kind = moment.provable ? Remark::Kind::Guess : Remark::Kind::Forced;
        analysis_.moments.push_back(moment);
        charge(moment, moment.pattern.has_value());
    }

    void charge(const Analysis::Moment& moment, bool isMistake) {
        if (!counts(moment.event))
            return;
        Analysis::Cost& cost =
            moment.pattern ? analysis_.byPattern[static_cast<size_t>(*moment.pattern)] : analysis_.guessing;
        cost.ms += std::exchange(unchargedMs_, 0);
        ++cost.moves;
        cost.mistakes += isMistake ? 1 : 0;
    }

    void addHesitations() {
        if (soundMoves_.empty())
            return;
        std::ranges::stable_sort(soundMoves_, std::greater(), &Analysis::Moment::thoughtMs);
        const std::int64_t usualMs = soundMoves_[soundMoves_.size() / 2].thoughtMs;
        const std::int64_t leastMs = std::max(shortestHesitationMs, usualPausesInHesitation * usualMs);
        for (const auto& moment : std::span(soundMoves_).first(std::min(soundMoves_.size(), mostHesitations)))
            if (moment.thoughtMs >= leastMs)
                analysis_.moments.push_back(moment);
    }

    const History& history_;
    const Job& job_;
    History replay_;
    std::optional<Knowledge> known_;
    Analysis analysis_;
    std::vector<Analysis::Moment> soundMoves_; ///< Each is a hesitation if it took long enough.
    std::int64_t lastMs_ = 0;
    std::int64_t unchargedMs_ = 0;
};

} // namespace

Analysis analyse(const History& history, const Job& job) {
    return Analyst(history, job).run();
}

} // namespace puzzlebox::mines
