#pragma once

#include "gamecore/base/result.h"
#include "gamecore/slide/model/board.h"

#include <QJsonArray>

namespace puzzlebox::slide {

QJsonArray tilesToJson(const Board& board);
/// The board may be unsolvable.
Result<Board> tilesFromJson(const QJsonValue& json);

} // namespace puzzlebox::slide
