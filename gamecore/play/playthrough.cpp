#include "gamecore/play/playthrough.h"

namespace puzzlebox {

bool Playthrough::canSetRecord() const {
    const Score score = history.score(ms);
    return score.status == Status::Won && !score.assisted && origin == Origin::Fresh;
}

bool Playthrough::isUnaidedSoFar() const {
    const Score score = history.score(ms);
    return score.status == Status::Playing && !score.assisted && origin != Origin::Imported;
}

void Playthrough::markSeen(Origin how) {
    if (origin == Origin::Fresh && history.score(ms).status == Status::Playing)
        origin = how;
}

Playthrough Playthrough::restarted() const {
    return {rules, recipe, Origin::Restarted, history.replayed(0)};
}

Playthrough Playthrough::branched() const {
    Playthrough branch{rules, recipe, Origin::Replay, history.replayed(0)};
    branch.history.append({Event::Kind::Assist});
    for (const Move move : history.standing())
        branch.history.append({Event::Kind::Move, 0, move});
    return branch;
}

Result<Playthrough> begin(const Rulebook& rules, const Recipe& recipe, std::optional<std::uint64_t> seed,
                          const Job& job) {
    if (const auto done = rules.validate(recipe); !done)
        return done.error();
    Random random(seed ? *seed : freshSeed());
    auto game =
        rules.create(recipe, random, seed ? Rulebook::Dealing::Now : Rulebook::Dealing::OnFirstMove, job);
    if (!game)
        return game.error();
    return Playthrough{&rules, recipe, seed ? Origin::Seeded : Origin::Fresh, History(std::move(*game))};
}

} // namespace puzzlebox
