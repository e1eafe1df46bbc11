#include "widgets/mines/mines_coach.h"

#include "gamecore/mines/coach/review.h"

namespace puzzlebox::mines {
namespace {

/// An answer this quick is shown in the same frame as its question.
constexpr std::chrono::milliseconds patience{2};

} // namespace

MinesCoach::MinesCoach(const ViewContext& context, QObject* parent)
    : QObject(parent), session_(context.session), isReplay_(context.isReplay), mayAdvise_(context.mayAdvise) {
    connect(&session_, &Session::changed, this, [this](const Change& change) {
        if (!change.cells.empty())
            boardChanged();
    });
    connect(&session_, &Session::loaded, this, [this] {
        oddsShown_ = oddsShown_ && isReplay_;
        boardChanged();
    });
    boardChanged();
}

void MinesCoach::boardChanged() {
    const bool hadAdvice = hint_ || odds_ || verdict_ || isThinking();
    hintWorker_.cancel();
    hint_.reset();
    {
        const QSignalBlocker onlyOnce(this);
        findVerdict();
        findOdds();
    }
    if (hadAdvice || verdict_ || odds_ || game().lesson())
        emit changed();
}

void MinesCoach::advanceHint(int focus) {
    if (!session_.takesMoves() || session_.isDealing() || isThinking())
        return;
    if (hint_) {
        // A guess is never played by one press too many.
        if (stage_ == Stage::Move && hint_->kind != Hint::Kind::Guess)
            playHint();
        stage_ = stage_ == Stage::Where ? Stage::Why : Stage::Move;
    } else {
        session_.helped(Help::Hint);
        hintWorker_.run(
            [position = game().position(), focus](const Job& job) { return hintFor(position, focus, job); },
            [this](Result<Hint> hint) {
                if (hint) {
                    stage_ = hint->kind == Hint::Kind::Start || game().givenPosition() ? Stage::Move
                                                                                       : Stage::Where;
                    hint_ = std::move(*hint);
                }
                emit changed();
            });
        hintWorker_.waitBriefly(patience);
    }
    emit changed();
}

void MinesCoach::playHint() {
    if (hint_)
        session_.play(movesOf(*hint_, game().position()));
}

void MinesCoach::dropHint() {
    hintWorker_.cancel();
    hint_.reset();
    emit changed();
}

void MinesCoach::setOddsShown(bool shown) {
    oddsShown_ = shown;
    findOdds();
    emit changed();
}

void MinesCoach::findOdds() {
    oddsWorker_.cancel();
    odds_.reset();
    if (!oddsShown_ || !game().isDealt() || game().status() == Status::Won)
        return;
    session_.helped(Help::Odds);
    oddsWorker_.run([position = game().status() == Status::Lost
                                    ? lastMoment(game())->before
                                    : game().position()](const Job&) { return oddsOf(position); },
                    [this](Result<Odds> odds) {
                        if (odds)
                            odds_ = std::move(*odds);
                        emit changed();
                    });
    oddsWorker_.waitBriefly(patience);
}

void MinesCoach::findVerdict() {
    verdictWorker_.cancel();
    verdict_.reset();
    auto moment =
        (isReplay_ ? mayAdvise_ : game().status() == Status::Lost) ? lastMoment(game()) : std::nullopt;
    if (!moment)
        return;
    verdictWorker_.run([moment = std::move(*moment)](const Job& job) { return verdictOn(moment, job); },
                       [this](std::optional<Verdict> verdict) {
                           verdict_ = std::move(verdict);
                           if (verdict_)
                               emit changed();
                       });
    verdictWorker_.waitBriefly(patience);
}

Explanation MinesCoach::lit() const {
    if (verdict_)
        return verdict_->explanation;
    Explanation lit;
    if (!hint_) {
        lit.ringed = game().lessonNumbers();
    } else if (stage_ == Stage::Where) {
        lit.ringed = hint_->explanation.numbers();
    } else {
        lit = hint_->explanation;
        if (stage_ == Stage::Why) {
            lit.safe.clear();
            lit.mined.clear();
        }
    }
    return lit;
}

} // namespace puzzlebox::mines
