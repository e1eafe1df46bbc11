#include "gamecore/mines/review/remarks.h"

#include "gamecore/base/stored_names.h"
#include "gamecore/base/text.h"
#include "gamecore/mines/game/mines_game.h"
#include "gamecore/mines/review/analysis.h"

namespace puzzlebox::mines {
namespace {

QString remarkOn(const Analysis::Moment& moment) {
    switch (moment.kind) {
    case Remark::Kind::Mistake: return HintText::tr("A mine that could have been seen");
    case Remark::Kind::Guess: return HintText::tr("A guess while a cell was safe");
    case Remark::Kind::Forced: return HintText::tr("A guess that had to be made");
    case Remark::Kind::Slow:
        return HintText::tr("%1 seconds on this move")
            .arg(static_cast<double>(moment.thoughtMs) / 1000, 0, 'f', 1);
    case Remark::Kind::Wasted: return HintText::tr("A click that did nothing");
    }
    return {};
}

} // namespace

Review reviewOf(const History& history, std::int64_t ms, const Job& job) {
    // A find would be judged as a mine that was stepped on.
    if (history.game().as<MinesGame>().isHideAndSeek())
        return {};
    const Analysis analysis = analyse(history, job);
    Review review;
    for (const Analysis::Moment& moment : analysis.moments)
        review.remarks.push_back({moment.event, remarkOn(moment), moment.kind, moment.cell});
    std::int64_t leftMs = history.score(ms).ms;
    const auto add = [&](const QString& key, const QString& technique, const QString& title,
                         const Analysis::Cost& cost) {
        review.spent.push_back({key, technique, title, cost.ms, cost.moves, cost.mistakes});
        leftMs -= cost.ms;
    };
    for (const char* key : patternKeys) {
        const Pattern pattern = *fromKey<Pattern>(patternKeys, key);
        add(key, toKey(techniqueKeys, techniqueOf(pattern)), titleOf(pattern), analysis.costOf(pattern));
    }
    add("guess", "guess", HintText::tr("Guessing"), analysis.guessing);
    if (leftMs > 0)
        add("unfinished", "unfinished", HintText::tr("Since the last move"), {leftMs});
    return review;
}

} // namespace puzzlebox::mines
