#include "widgets/mines/coach.h"

#include "gamecore/base/worker.h"
#include "gamecore/mines/teach/review.h"

namespace puzzlebox {
namespace {

/// An answer this quick is shown in the same frame as its question.
constexpr std::chrono::milliseconds patience{2};

} // namespace

Coach::Coach(const ViewContext& context, QObject* parent)
    : QObject(parent), session_(context.session), isReplay_(context.isReplay), mayAdvise_(context.mayAdvise),
      hintWorker_(new Worker(this)), oddsWorker_(new Worker(this)), verdictWorker_(new Worker(this)) {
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

void Coach::boardChanged() {
    const bool hadAdvice = hint_ || odds_ || verdict_ || isThinking();
    hintWorker_->cancel();
    hint_.reset();
    {
        const QSignalBlocker onlyOnce(this);
        findVerdict();
        findOdds();
    }
    if (hadAdvice || verdict_ || odds_ || game().lesson())
        emit changed();
}

bool Coach::isThinking() const {
    return hintWorker_->isBusy();
}

void Coach::markAssisted() {
    if (!isReplay_ && game().isDealt() && game().status() == Status::Playing &&
        !session_.history().isAssisted())
        session_.assist();
}

void Coach::advanceHint(int focus) {
    if (!session_.takesMoves() || session_.isDealing() || isThinking())
        return;
    if (hint_) {
        // A guess is never played by one press too many.
        if (stage_ == Stage::Move && hint_->kind != mines::Hint::Kind::Guess)
            playHint();
        stage_ = stage_ == Stage::Where ? Stage::Why : Stage::Move;
    } else {
        markAssisted();
        hintWorker_->run([position = game().position(),
                          focus](const Job& job) { return mines::hintFor(position, focus, job); },
                         [this](Result<mines::Hint> hint) {
                             if (hint) {
                                 stage_ = hint->kind == mines::Hint::Kind::Start || game().givenPosition()
                                              ? Stage::Move
                                              : Stage::Where;
                                 hint_ = std::move(*hint);
                             }
                             emit changed();
                         });
        hintWorker_->waitBriefly(patience);
    }
    emit changed();
}

void Coach::playHint() {
    if (hint_)
        session_.play(mines::movesOf(*hint_, game().position()));
}

void Coach::dropHint() {
    hintWorker_->cancel();
    hint_.reset();
    emit changed();
}

void Coach::setOddsShown(bool shown) {
    oddsShown_ = shown;
    findOdds();
    emit changed();
}

void Coach::findOdds() {
    oddsWorker_->cancel();
    odds_.reset();
    if (!oddsShown_ || !game().isDealt() || game().status() == Status::Won)
        return;
    markAssisted();
    oddsWorker_->run([position = game().status() == Status::Lost
                                     ? mines::lastMoment(game())->before
                                     : game().position()](const Job&) { return mines::oddsOf(position); },
                     [this](Result<mines::Odds> odds) {
                         if (odds)
                             odds_ = std::move(*odds);
                         emit changed();
                     });
    oddsWorker_->waitBriefly(patience);
}

void Coach::findVerdict() {
    verdictWorker_->cancel();
    verdict_.reset();
    auto moment =
        (isReplay_ ? mayAdvise_ : game().status() == Status::Lost) ? mines::lastMoment(game()) : std::nullopt;
    if (!moment)
        return;
    verdictWorker_->run(
        [moment = std::move(*moment)](const Job& job) { return mines::verdictOn(moment, job); },
        [this](std::optional<mines::Verdict> verdict) {
            verdict_ = std::move(verdict);
            if (verdict_)
                emit changed();
        });
    verdictWorker_->waitBriefly(patience);
}

mines::Explanation Coach::lit() const {
    if (verdict_)
        return verdict_->explanation;
    mines::Explanation lit;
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

} // namespace puzzlebox
