#pragma once

#include "app/games/module/game_module.h"
#include "gamecore/edit/drafting.h"
#include "gamecore/files/formats.h"

/// What the window makes of a file or a paste. Unlike the command line it can ask, so it gets every reading.
/// Any thread may use this.
namespace puzzlebox {

struct Reading {
    const GameModule* module = nullptr;
    Result<Playthrough> game = Error();
    Worksheet sheet;      ///< With no draft where the game opens unasked, or not even the editor can hold it.
    bool isGuess = false; ///< The file does not say that it is for this game.

    /// It was read from a picture, or lacks something.
    bool needsEditor() const { return sheet.awaitsCheck() || !sheet.plea.isEmpty(); }
};
/// Never empty.
using Readings = std::vector<Reading>;

Result<Readings> readingsIn(const QByteArray& bytes, const ReadingContext& context);
Result<Readings> readingsIn(const QImage& picture, const ReadingContext& context);

} // namespace puzzlebox
