#include "app/games/maze/printed_maze.h"

#include "gamecore/base/text.h"
#include "gamecore/maze/generate/levels.h"
#include "gamecore/maze/generate/scenes.h"
#include "gamecore/maze/solver/difficulty.h"
#include "gamecore/maze/solver/effort.h"
#include "widgets/paint/maze/paper/winding_sheet.h"

namespace puzzlebox::maze {
namespace {

QString sentenceFor(const Maze& maze, const PaperCharacters& pair) {
    QStringList parts{storyOf(maze.scene()).isEmpty() ? pair.errand : storyOf(maze.scene())};
    if (!maze.picture.isEmpty())
        parts = {BookText::tr("Find the way and colour it in. What do you see?")};
    if (maze.lattice.isWinding() && !maze.lattice.network().bridges.empty())
        parts << BookText::tr("You may go over and under bridges.");
    if (!maze.locks.empty())
        parts << BookText::tr("Fetch each key before its door.");
    if (!maze.stars.empty())
        parts << BookText::tr("Collect every star.");
    return sentences(parts);
}

template <typename Item>
QByteArray bytesOf(const std::vector<Item>& items) {
    return {reinterpret_cast<const char*>(items.data()), static_cast<qsizetype>(items.size() * sizeof(Item))};
}

QByteArray identityOf(const Maze& maze) {
    return shapeKeys[static_cast<size_t>(maze.lattice.shape())] +
           (maze.lattice.isWinding() ? bytesOf(maze.lattice.network().places) : bytesOf(maze.open));
}

} // namespace

PrintedMaze::PrintedMaze(Maze maze) {
    if (maze.lattice.isWinding())
        winding_ = std::make_shared<const Maze>(std::move(maze));
    else
        walled_ = std::make_shared<const MazeSheet>(std::move(maze));
}

const Maze& PrintedMaze::maze() const {
    return walled_ ? walled_->maze() : *winding_;
}

double PrintedMaze::corridorIn(QSizeF room) const {
    return walled_ ? walled_->corridorIn(room) : frameIn({{}, room}, false).scale;
}

Frame PrintedMaze::frameIn(const QRectF& room, bool isAnswer) const {
    if (winding_)
        return isAnswer ? windingAnswerFrameIn(*winding_, room) : windingFrameIn(*winding_, room);
    return isAnswer ? walled_->answerFrameIn(room) : walled_->frameIn(room);
}

book::PaperPuzzle PrintedMaze::asPuzzle(const PaperCharacters& pair, bool inColour) const {
    // A hidden picture has few choices, but is too long and too fine for the levels that take a crayon.
    const int level = std::max(nearestLevel(difficultyOf(maze()).score), maze().picture.isEmpty() ? 0 : 2);
    return {.stars = level + 1,
            .grade = MazeText::tr(levelSpecs[level].title),
            .rule = sentenceFor(maze(), pair),
            .identity = identityOf(maze()),
            .question =
                [=, *this](QPainter& painter, const QRectF& room) {
                    if (walled_)
                        walled_->paint(painter, room, pair, inColour);
                    else
                        paintWindingSheet(painter, *winding_, room, pair, inColour);
                },
            .answer =
                [=, *this](QPainter& painter, const QRectF& room) {
                    if (walled_)
                        walled_->paintAnswer(painter, room, inColour);
                    else
                        paintWindingAnswer(painter, *winding_, room, pair, inColour);
                },
            .effort = effortOf(maze())};
}

} // namespace puzzlebox::maze
