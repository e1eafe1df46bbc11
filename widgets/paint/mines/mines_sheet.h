#pragma once

#include "gamecore/mines/game/mines_game.h"
#include "gamecore/mines/generate/pencil.h"

class QPainter;
class QRectF;

/// Minesweeper on paper. Rooms are in millimetres.
namespace puzzlebox::mines {

/// The grid over a row of rings, one to tick off for each mine, where the room is tall enough.
void paintPencilPuzzle(QPainter& painter, const PencilPuzzle& puzzle, const QRectF& room);
void paintPencilAnswer(QPainter& painter, const PencilPuzzle& puzzle, const QRectF& room);
/// The worked example, a picture and a sentence for each step.
void paintPencilExample(QPainter& painter, const QRectF& room);

/// A game as it stands on the screen, in colours that spare ink.
void paintOnPaper(QPainter& painter, const MinesGame& game, const QRectF& room, bool withSolution);

} // namespace puzzlebox::mines
