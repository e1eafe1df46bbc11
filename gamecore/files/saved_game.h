#pragma once

#include "gamecore/play/playthrough.h"

#include <span>

/// The `.puzzlebox` format, which docs/develop/files.md describes.
namespace puzzlebox {

using Rulebooks = std::span<const Rulebook* const>;

Result<const Rulebook*> rulebookNamed(Rulebooks rulebooks, const QString& key);

/// Fails only where the game is too long to be read back.
Result<QByteArray> writeSavedGame(const Playthrough& playthrough, std::int64_t ms);

/// Reads a saved game, or a bare puzzle as `new` prints it. Every move is checked by playing it.
Result<Playthrough> readSavedGame(Rulebooks rulebooks, const QJsonObject& json);

bool isSavedGame(const QJsonObject& json);

} // namespace puzzlebox
