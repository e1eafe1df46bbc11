#include "gamecore/base/text.h"
#include "gamecore/maze/game/maze_game.h"
#include "widgets/board/board_speech.h"
#include "widgets/maze/maze_board_view.h"

namespace puzzlebox::maze {
namespace {

QString nameOfWay(QPointF heading) {
    const std::array names{MazeText::tr("right"),   MazeText::tr("up right"),  MazeText::tr("up"),
                           MazeText::tr("up left"), MazeText::tr("left"),      MazeText::tr("down left"),
                           MazeText::tr("down"),    MazeText::tr("down right")};
    return names[qRound(QLineF({}, heading).angle() / 45) % names.size()];
}

/// Words with a place for the way that leads to `cell`.
QString sightOf(const MazeGame& game, int cell) {
    const Maze& maze = game.maze();
    const Position now = game.position();
    const Items lying = maze.itemsAt(cell) & ~now.held;
    if (!game.canStepTo(cell))
        return MazeText::tr("%1 (a locked door)");
    if (maze.meetsEnemy(game.player(), cell, game.movesMade() % beatsInRound))
        return MazeText::tr("%1 (an enemy)");
    if (maze.isGoal(cell))
        return MazeText::tr("%1 (the goal)");
    if (lying != 0)
        return (lying & allKeys) != 0 ? MazeText::tr("%1 (a key)") : MazeText::tr("%1 (a star)");
    const Route& trail = game.trail();
    return trail.size() > 1 && trail[trail.size() - 2] == cell ? MazeText::tr("%1 (the way back)") : "%1";
}

/// Tells only of the player's own cell: the open ways, and what lies one step along each.
class MazeSpeech final : public BoardSpeech {
public:
    explicit MazeSpeech(MazeBoardView& view) : BoardSpeech(view), view_(view) {}

private:
    int explorableCells() const override { return 0; }
    int cursor() const override { return view_.game().player(); }

    QRectF placeOf(int cell) const override {
        const QPointF centre = centreOf(view_.game().maze().lattice, cell);
        return {view_.frame().map(centre - QPointF(0.5, 0.5)), view_.frame().map(centre + QPointF(0.5, 0.5))};
    }

    QString describe(int cell) const override {
        const auto& game = view_.game();
        const Maze& maze = game.maze();
        if (maze.isGoal(cell))
            return MazeText::tr("You are at the goal.");
        QStringList ways;
        maze.forEachJoined(cell, [&](int next) {
            ways << sightOf(game, next).arg(nameOfWay(headingOf(maze.lattice, cell, next)));
        });
        return MazeText::tr("Open ways: %1. The goal lies %2.")
            .arg(ways.join(", "), nameOfWay(headingOf(maze.lattice, cell, maze.goals.front())));
    }

    const MazeBoardView& view_;
};

} // namespace

void addSpeech(MazeBoardView& view) {
    new MazeSpeech(view);
}

} // namespace puzzlebox::maze
