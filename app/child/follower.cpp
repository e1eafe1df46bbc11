#include "app/child/follower.h"

#include "app/games/catalog.h"
#include "app/players/player.h"
#include "widgets/controls/preferences.h"

namespace puzzlebox {
namespace {

QString followedKey(const GameModule& module, const char* what) {
    return "child/" + module.rules().key() + '/' + what;
}

} // namespace

int Follower::rung(const GameModule& module) const {
    const Ladder& ladder = module.childPart().ladder();
    const QVariant kept = preferences_.value(followedKey(module, "rung"));
    return kept.isValid() ? std::clamp(kept.toInt(), 0, static_cast<int>(ladder.rungs.size()) - 1)
                          : ladder.startFor(player_.profile().age);
}

void Follower::note(const Playthrough& played, int hints) {
    const GameModule& module = moduleOf(*played.rules);
    const int before = rung(module);
    if (const int after = module.childPart().ladder().after(before, played, hints); after != before)
        preferences_.set(followedKey(module, "rung"), after);
}

QString Follower::nextMotif(const GameModule& module) const {
    const std::vector<Choice> motifs = module.childPart().motifs(player_.store());
    const auto last =
        std::ranges::find(motifs, preferences_.value(followedKey(module, "motif")).toString(), &Choice::key);
    return motifs.end() - last > 1 ? std::next(last)->key : motifs.front().key;
}

std::function<Result<Playthrough>(const Job&)> Follower::makerOf(const GameModule& module,
                                                                 const QString& motif) {
    preferences_.set(followedKey(module, "motif"), motif);
    const ChildPart& part = module.childPart();
    return [&rules = module.rules(), recipe = part.ladder().rungs[rung(module)],
            dress = part.motif(motif, player_.store()).dress](const Job& job) {
        return begin(rules, dress(recipe), {}, job);
    };
}

} // namespace puzzlebox
