#include "widgets/slide/par_finder.h"

#include "gamecore/slide/game/slide_game.h"
#include "gamecore/slide/slide_rules.h"

namespace puzzlebox::slide {

Par parOf(const Board& start, const Job& job) {
    Budget budget(parNodes, job);
    return parOf(start, sharedSolver(), budget);
}

ParFinder::ParFinder(Session& session, QObject* parent) : QObject(parent), session_(session) {
    const auto requestIfWon = [this] {
        if (session_.game().status() == Status::Won)
            request();
    };
    // On a busy machine the search would take time from the frames of a quick run of moves.
    constexpr int lullMs = 1500;
    lull_.setSingleShot(true);
    connect(&lull_, &QTimer::timeout, this, &ParFinder::request);
    connect(&session, &Session::changed, this,
            [=, this] { lull_.start(session_.takesMoves() ? lullMs : 0); });
    connect(&session, &Session::loaded, this, requestIfWon);
    connect(&session, &Session::leaving, this, [this] {
        lull_.stop();
        worker_.cancel();
        par_.reset();
    });
    requestIfWon();
}

std::optional<Par> ParFinder::par() const {
    return par_ ? std::optional(parAfter(*par_, session_.score())) : std::nullopt;
}

void ParFinder::request() {
    if (par_ || worker_.isBusy())
        return;
    worker_.run([start = session_.gameAs<SlideGame>().start()](const Job& job) { return parOf(start, job); },
                [this](const Par& par) {
                    par_ = par;
                    emit found();
                });
}

} // namespace puzzlebox::slide
