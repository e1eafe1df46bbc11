#include "widgets/maze/maze_draft_view.h"

#include "gamecore/maze/edit/maze_appraisal.h"
#include "widgets/controls/appearance.h"
#include "widgets/maze/maze_actions.h"
#include "widgets/paint/art.h"
#include "widgets/paint/maze/items_painter.h"
#include "widgets/paint/maze/maze_painter.h"
#include "widgets/paint/maze/play_painter.h"
#include "widgets/paint/maze/winding/picture_painter.h"

#include <QCheckBox>
#include <QPainter>

namespace puzzlebox::maze {
namespace {

void paintWallsIn(QPainter& painter, const Maze& maze, const QRectF& area, Theme theme,
                  const QColor& colour) {
    theme.wall = colour;
    paintWalls(painter, {maze}, area, theme);
}

/// The walls, on faint lines that show where more can go.
void paintStillDraft(const std::shared_ptr<const Maze>& draft, const Theme& theme, QPainter& painter,
                     const QRectF& area) {
    const Maze& maze = *draft;
    const Frame frame = Frame::fitting(maze.lattice, area);
    if (maze.lattice.isWinding()) {
        PictureStyle style = screenStyle(theme);
        style.isDraft = true;
        return paintPicture(painter, maze, frame, style);
    }
    if (frame.scale >= 8) {
        Maze walled = maze;
        std::ranges::fill(walled.open, 0);
        paintWallsIn(painter, walled, area, theme, mix(theme.card, theme.wall, 0.09));
    }
    paintWalls(painter, {maze}, area, theme);
}

} // namespace

MazeDraftView::MazeDraftView(Drafting& drafting, const Preferences& preferences)
    : DraftView(drafting), preferences_(preferences),
      walls_(*this, [this] { return std::bind_front(paintStillDraft, draft().maze(), currentTheme()); }) {
    load();
}

QSizeF MazeDraftView::extent() const {
    return drawingExtent(draft().maze()->lattice);
}

double MazeDraftView::margin() const {
    return drawingMargin;
}

CellRange MazeDraftView::cellRange() const {
    return {.readable = draft().maze()->lattice.isWinding() ? 6.0 : 10.0,
            .largestFit = 160,
            .largest = 200,
            .zoomedIn = 24};
}

QWidget* MazeDraftView::makeControls() {
    auto* box = new QCheckBox(tr("Show the way"));
    box->setFocusPolicy(Qt::TabFocus);
    connect(box, &QCheckBox::toggled, this, [this](bool on) {
        showsWay_ = on;
        update();
    });
    return box;
}

void MazeDraftView::paintDraft(QPainter& painter, const QRectF& board) {
    const Maze& maze = *draft().maze();
    walls_.paint(painter, board);
    if (const auto* found = dynamic_cast<const MazeAppraisal*>(drafting().appraisal());
        found != nullptr && !found->reached.empty())
        paintCells(painter, maze, found->reached, true, board,
                   faded(currentTheme().amber, maze.lattice.isWinding() ? 0.6 : 0.22));
    paintContents(painter, board);
}

// The walls let the picture through, so one that the picture lacks looks pale.
void MazeDraftView::paintReading(QPainter& painter, const QRectF& board) {
    paintWallsIn(painter, *draft().maze(), board, currentTheme(), faded(Theme::dark().accent, 0.55));
    paintContents(painter, board);
}

void MazeDraftView::paintContents(QPainter& painter, const QRectF& board) const {
    const Theme& theme = currentTheme();
    std::shared_ptr<const Maze> maze = draft().maze();
    if (maze->fog) {
        auto clear = std::make_shared<Maze>(*maze);
        clear->fog = false;
        maze = clear;
    }
    const Frame frame = Frame::fitting(maze->lattice, board);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto [a, b] : draft().route())
        paintBand(painter, maze->lattice, frame, {std::array{a, b}, 0.34},
                  mix(theme.card, theme.accent, 0.45));
    const MazeGame game(maze);
    Moment moment(game);
    moment.pair = charactersOf(preferences_.picked(characterSetting));
    if (const auto* found = dynamic_cast<const MazeAppraisal*>(drafting().appraisal());
        found != nullptr && showsWay_)
        moment.solution = found->way;
    paintPlay(painter, game, moment, board, theme);
}

void MazeDraftView::paintTool(QPainter& painter, int tool, const QRectF& box) const {
    const Theme& theme = currentTheme();
    const Characters pair = charactersOf(preferences_.picked(characterSetting));
    switch (tool) {
    case MazeDraft::Wall: return paintArt(painter, "icons/wall", box, theme.wall);
    case MazeDraft::Path: return paintArt(painter, "icons/path", box, theme.accent);
    case MazeDraft::Rubber: return paintArt(painter, "icons/rubber", box, theme.ink);
    case MazeDraft::Start:
        return pair.hero.isEmpty() ? paintPlainPlayer(painter, box, theme)
                                   : paintArt(painter, pair.hero, box);
    case MazeDraft::Goal:
        return pair.goal.isEmpty() ? paintPlainGoal(painter, box, theme) : paintArt(painter, pair.goal, box);
    case MazeDraft::Star: return paintStar(painter, box.adjusted(2, 2, -2, -2), theme.amber);
    case MazeDraft::Key: return paintKey(painter, box, 0, theme);
    default: return paintDoor(painter, box.adjusted(2, 2, -2, -2), 0, false, theme);
    }
}

} // namespace puzzlebox::maze
