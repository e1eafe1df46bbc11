#include "widgets/mines/mines_coach.h"

#include "gamecore/mines/coach/review.h"

namespace puzzlebox::mines {
namespace {

/// An answer this quick is shown in the same frame as its question.
constexpr std::chrono::milliseconds patience{2};

} // namespace

MinesCoach::MinesCoach(const ViewContext& context, QObject* parent)
    : QObject(parent), session_(context.session), isReplay_(context.isReplay) {
    connect(&session_, &Session::changed, this, [this](const Change& change) {
        if (!change.cells.empty() && !outlivesChange(change))
            boardChanged();
    });
    connect(&session_, &Session::loaded, this, [this] {
        oddsShown_ = oddsShown_ && isReplay_;
        boardChanged();
    });
    boardChanged();
}

/// Flagging the mines that a walk-through has found does not end it.
bool MinesCoach::outlivesChange(const Change& change) const {
    return reading() != nullptr && !verdict_ && !isReplay_ &&
           std::ranges::all_of(change.cells, [&](int cell) {
               return !position_->isOpen(cell) && !position_->isFlagged(cell) && !game().field().isOpen(cell);
           });
}

void MinesCoach::boardChanged() {
    const bool hadAdvice = reading() != nullptr || odds_ || verdict_ || isThinking();
    hintWorker_.cancel();
    hint_.reset();
    readings_.clear();
    {
        const QSignalBlocker onlyOnce(this);
        findVerdict();
        findOdds();
    }
    if (hadAdvice || verdict_ || odds_ || game().lesson())
        emit changed();
}

void MinesCoach::show(Walkthrough walkthrough, Position position) {
    hint_.reset();
    position_ = std::move(position);
    readings_ = {{std::move(walkthrough)}};
    emit changed();
}

void MinesCoach::showFound(std::function<Walkthrough(const Job&)> find) {
    readings_.clear();
    hintWorker_.run(std::move(find),
                    [this](Walkthrough found) { show(std::move(found), game().position()); });
    hintWorker_.waitBriefly(patience);
    emit changed();
}

void MinesCoach::turn(int pages) {
    if (readings_.empty())
        return;
    Reading& read = readings_.back();
    if (const int page = read.page + pages; page >= 0 && page < std::ssize(read.walkthrough.pages))
        read.page = page;
    else if (isAside())
        readings_.pop_back();
    emit changed();
}

// Any page that is still open counts, so that a second click on a mine cannot open it.
bool MinesCoach::canAskAbout(int cell) const {
    return std::ranges::any_of(readings_, [cell](const Reading& read) {
        const Explanation& page = read.walkthrough.pages[read.page];
        return std::ranges::binary_search(page.foundMines, cell) ||
               std::ranges::binary_search(page.foundSafe, cell);
    });
}

void MinesCoach::askAbout(int cell) {
    hintWorker_.run(
        [position = *position_, cell](const Job& job) { return walkThroughCell(cell, position, job); },
        [this, cell](std::optional<Walkthrough> answer) {
            if (answer && reading()->about != cell)
                readings_.push_back({std::move(*answer), 0, cell});
            emit changed();
        });
    hintWorker_.waitBriefly(patience);
}

void MinesCoach::advanceHint(int focus) {
    if (!session_.takesMoves() || session_.isDealing() || isThinking())
        return;
    if (reading() != nullptr && (isAside() || !reading()->atEnd())) {
        turn(1);
    } else if (!hint_) {
        findHint(focus);
    } else if (hint_->kind != Hint::Kind::Guess) {
        // A guess is never played by one press too many.
        playHint();
    }
}

void MinesCoach::findHint(int focus) {
    session_.helped(Help::Hint);
    const Position position = game().position();
    hintWorker_.run([position, focus](const Job& job) { return hintFor(position, focus, job); },
                    [this, position](Result<Hint> hint) {
                        if (hint) {
                            // A position is opened for its answer, so it skips the page that holds that back.
                            const bool skips = game().givenPosition() && hint->kind != Hint::Kind::Start;
                            position_ = position;
                            readings_ = {{hint->walkthrough, skips ? 1 : 0}};
                            hint_ = std::move(*hint);
                        }
                        emit changed();
                    });
    hintWorker_.waitBriefly(patience);
    emit changed();
}

void MinesCoach::playHint() {
    if (hint_)
        session_.play(movesOf(*hint_, game().position()));
}

void MinesCoach::dismiss() {
    hintWorker_.cancel();
    if (isAside()) {
        readings_.pop_back();
    } else if (!verdict_) {
        hint_.reset();
        readings_.clear();
    }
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
    auto moment = game().status() == Status::Lost ? lastMoment(game()) : std::nullopt;
    if (!moment)
        return;
    verdictWorker_.run([moment = *moment](const Job& job) { return verdictOn(moment, job); },
                       [this, before = moment->before](std::optional<Verdict> verdict) {
                           verdict_ = std::move(verdict);
                           if (verdict_)
                               show(verdict_->walkthrough, before);
                       });
    verdictWorker_.waitBriefly(patience);
}

Explanation MinesCoach::lit() const {
    return reading() != nullptr ? reading()->walkthrough.pages[reading()->page]
                                : Explanation{.ringed = game().lessonNumbers()};
}

} // namespace puzzlebox::mines
