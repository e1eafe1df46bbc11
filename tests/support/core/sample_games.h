#pragma once

#include "gamecore/files/saved_game.h"
#include "gamecore/maze/maze_rules.h"
#include "gamecore/mines/mines_rules.h"
#include "gamecore/slide/slide_rules.h"

#include <QJsonDocument>
#include <array>

namespace puzzlebox::testing {

Rulebooks allRules();

/// Empty for a success.
template <typename T>
QString problemOf(const Result<T>& result) {
    return result ? QString() : result.error().message;
}

/// A board that counts as never seen.
Playthrough freshFrom(const QByteArray& puzzle);

/// Won by pushing cell 7 and then cell 8.
Playthrough nearlySolvedSlide();

/// Cell 0 opens the left side; 3 and 13 are safe; 2 and 14 are mines; 4, 8 and 9 are the rest.
Playthrough smallMinefield();
Playthrough seeded(const Rulebook& rules, std::uint64_t seed);

/// Any move at all, which is mostly not a legal one.
Move anyMove(const Playthrough& game, Random& random);

/// Appends `count` events of every kind.
void playAtRandom(Playthrough& game, Random& random, size_t count);

} // namespace puzzlebox::testing
