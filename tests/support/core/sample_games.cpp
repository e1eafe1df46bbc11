#include "tests/support/core/sample_games.h"

namespace puzzlebox::testing {

Rulebooks allRules() {
    static const std::array all{&maze::rules(), &mines::rules(), &slide::rules()};
    return all;
}

Playthrough freshFrom(const QByteArray& puzzle) {
    Playthrough game = *readSavedGame(allRules(), QJsonDocument::fromJson(puzzle).object());
    game.origin = Origin::Fresh;
    return game;
}

Playthrough nearlySolvedSlide() {
    return freshFrom(R"({"game":"slide","tiles":[[1,2,3],[4,5,6],[0,7,8]]})");
}

Playthrough smallMinefield() {
    return freshFrom(R"({"game":"mines","layout":["..*..",".....","....*"],"start":[0,0]})");
}

Playthrough seeded(const Rulebook& rules, std::uint64_t seed) {
    return *begin(rules, rules.level(rules.defaultLevel())->recipe, seed);
}

Move anyMove(const Playthrough& game, Random& random) {
    return {random.below(static_cast<int>(game.rules->actions().size())),
            random.below(game.history.game().size().cells())};
}

void playAtRandom(Playthrough& game, Random& random, size_t count) {
    const size_t wanted = game.history.events().size() + count;
    while (game.history.events().size() < wanted) {
        Event event{Event::Kind::Move, game.history.lastMs() + random.below(300)};
        const int roll = random.below(200);
        if (roll < 7)
            event.kind = roll < 4 ? Event::Kind::Undo : roll < 6 ? Event::Kind::Redo : Event::Kind::Pointer;
        if (event.kind == Event::Kind::Move)
            event.move = anyMove(game, random);
        else if (event.kind == Event::Kind::Pointer)
            event.pointer = {static_cast<Pointer::Action>(random.below(7)),
                             {random.below(900) - 50, random.below(900) - 50}};
        game.history.append(event);
    }
    game.ms = game.history.lastMs();
}

} // namespace puzzlebox::testing
