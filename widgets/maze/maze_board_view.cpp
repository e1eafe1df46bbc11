#include "widgets/maze/maze_board_view.h"

#include "widgets/controls/appearance.h"
#include "widgets/maze/maze_actions.h"
#include "widgets/maze/small_map.h"
#include "widgets/paint/maze/maze_painter.h"
#include "widgets/paint/maze/winding/picture_painter.h"

#include <QKeyEvent>
#include <QPainter>

namespace puzzlebox::maze {
namespace {

constexpr int glideMs = 110;
constexpr int bumpMs = 140;

} // namespace

MazeBoardView::MazeBoardView(const ViewContext& context)
    : BoardView(context), keys_(context, this), pointer_(context.session, context.forChild),
      coach_(context.session), smallMap_(new SmallMap(context.session, this)) {
    const auto repaintAll = qOverload<>(&QWidget::update);
    connect(&keys_, &KeySteering::stepsChosen, this, &MazeBoardView::play);
    connect(&keys_, &KeySteering::bumped, this, &MazeBoardView::bump);
    connect(&keys_, &KeySteering::forkChanged, this, repaintAll);
    connect(&pointer_, &PointerSteering::stepsChosen, this, &MazeBoardView::play);
    connect(&pointer_, &PointerSteering::bumped, this, &MazeBoardView::bump);
    connect(&motion_, &Motion::moved, this, &MazeBoardView::showMotion);
    connect(&coach_, &MazeCoach::changed, this, repaintAll);
    connect(&show_, &MazeShow::advanced, this, repaintAll);
    connect(&show_, &MazeShow::ended, this, &MazeBoardView::endShow);
    connect(this, &BoardView::cardMoved, this, &MazeBoardView::placeSmallMap);
    connect(smallMap_, &SmallMap::pointedAt, this,
            [this](QPointF place) { panBy(viewport().frame().center() - frame().map(place)); });
    connect(&preferences(), &Preferences::changed, this, [this] {
        readPreferences();
        placeSmallMap();
    });
    loadGame();
    addSpeech(*this);
}

void MazeBoardView::readPreferences() {
    const Look look = preferences().picked(lookSetting) == "blocks" ? Look::SolidBlocks : Look::ThinWalls;
    if (std::exchange(look_, look) != look)
        walls_.clear();
    characters_ = charactersIn(game().maze(), charactersOf(preferences().picked(characterSetting)));
}

QSizeF MazeBoardView::extent() const {
    return drawingExtent(game().maze().lattice);
}

CellRange MazeBoardView::cellRange() const {
    // A winding maze's unit is a path, which is little more than half of its step.
    const bool winds = game().maze().lattice.isWinding();
    return {.readable = winds ? 6.0 : 12.0, .largestFit = 280, .largest = winds ? 64.0 : 280.0};
}

QRectF MazeBoardView::areaAround(const QRectF& places) const {
    return playAreaAround(game().maze(), places, viewport().cellSize())
        .translated(drawingMargin, drawingMargin);
}

QRectF MazeBoardView::playerArea() const {
    return {motion_.place() + QPointF(1, 1) * (drawingMargin - 0.5), QSizeF(1, 1)};
}

Moment MazeBoardView::moment() const {
    Moment moment(game());
    moment.look = look_;
    moment.pair = characters_;
    moment.hint = coach_.hint();
    moment.solution = coach_.solution();
    moment.fork = keys_.fork();
    if (game().wasCaught())
        moment.caughtAt = session().history().standing().back().cell;
    motion_.show(moment);
    return moment;
}

void MazeBoardView::paintBoard(QPainter& painter, const QRectF& board) {
    if (show_.isRunning()) {
        show_.paint(painter, board, look_, currentTheme());
    } else {
        walls_.paint(painter, board);
        if (hasClouds())
            clouds_.paint(painter, board);
    }
    if (!show_.isRunning() || show_.kind() == MazeShow::Kind::Solving)
        paintPlay(painter, game(), moment(), board, currentTheme());
}

// A win shows the whole maze.
std::optional<std::vector<bool>> MazeBoardView::seenCells() const {
    return game().maze().fog && game().status() != Status::Won ? std::optional(game().seen()) : std::nullopt;
}

StillLayer::Paint MazeBoardView::wallsPaint() const {
    if (hasClouds())
        return [maze = game().sharedMaze(),
                style = screenStyle(currentTheme(), PictureStyle::Layers::Ground)](QPainter& painter,
                                                                                   const QRectF& board) {
            paintPicture(painter, *maze, Frame::fitting(maze->lattice, board), style);
        };
    return [maze = game().sharedMaze(), look = look_, seen = seenCells(),
            &theme = currentTheme()](QPainter& painter, const QRectF& board) {
        paintWalls(painter, {*maze, look, seen ? &*seen : nullptr}, board, theme);
    };
}

StillLayer::Paint MazeBoardView::cloudsPaint() const {
    return [maze = game().sharedMaze(), seen = seenCells(), &theme = currentTheme()](QPainter& painter,
                                                                                     const QRectF& board) {
        PictureStyle style = screenStyle(theme, PictureStyle::Layers::OverGround);
        style.seen = seen ? &*seen : nullptr;
        paintPicture(painter, *maze, Frame::fitting(maze->lattice, board), style);
    };
}

void MazeBoardView::gameLoaded() {
    readPreferences();

    motion_.reset(game());
    movesShown_ = game().movesMade();
    showsWin_ = game().status() == Status::Won;
    showsCatch_ = game().wasCaught();
    cellSizeBeforeShow_.reset();
    show_.stop();
    keys_.dropFork();
    coach_.clear();
    coach_.checkForWay();
    walls_.clear();
    clouds_.clear();
}

/// The cells that the player has come to since the last change.
Route MazeBoardView::newlyWalked() {
    const std::vector<Move>& moves = session().history().standing();
    Route cells;
    for (int move = std::exchange(movesShown_, game().movesMade()); move + 1 < movesShown_; ++move)
        cells.push_back(moves[move].cell);
    cells.push_back(game().player());
    return cells;
}

void MazeBoardView::gameChanged(const Change& change) {
    if (change.cells.empty())
        return;
    show_.stop();
    keys_.dropFork();
    const Maze& maze = game().maze();
    const Route walked = newlyWalked();
    coach_.playerWalked(walked);
    motion_.walk(walked, preferences().motionMs(glideMs));
    follow(playerArea());
    placeSmallMap();

    // A few boxes repaint less than one around them all, but many cost more.
    constexpr size_t fewCells = 48;
    QRectF whole;
    for (const int cell : change.cells) {
        const QRectF area = areaAround({centreOf(maze.lattice, cell), QSizeF(0, 0)});
        whole |= area;
        if (change.cells.size() <= fewCells)
            updateArea(area);
    }
    if (change.cells.size() > fewCells)
        updateArea(whole);
    if (maze.fog)
        (hasClouds() ? clouds_ : walls_).refresh();
    if (const bool wasWon = std::exchange(showsWin_, game().status() == Status::Won);
        wasWon != showsWin_ && !maze.picture.isEmpty())
        update();
    if (std::exchange(showsCatch_, game().wasCaught()) || showsCatch_)
        update();
    if (game().wasCaught())
        dropInput(); // Or a held key would run straight into the enemy again.
}

void MazeBoardView::showMotion() {
    for (const QRectF& places : motion_.sweep())
        updateArea(areaAround(places));
    if (showsCatch_)
        update();
    if (motion_.isGliding())
        follow(playerArea());
}

/// A step onto the player's own cell is a wait. Steps end where an enemy walks, so that each one there
/// is the player's own choice.
void MazeBoardView::play(const Route& steps) {
    if (!takesInput())
        return;
    std::vector<Move> moves;
    for (const int cell : steps) {
        moves.push_back({cell == game().player() ? MazeGame::Wait : MazeGame::Step, cell});
        if (game().maze().isPatrolled(cell))
            break;
    }
    const int from = game().player();
    session().play(moves);
    if (game().player() == from && steps.front() != from && !game().wasCaught())
        bump(headingOf(game().maze().lattice, from, steps.front()));
}

void MazeBoardView::bump(QPointF direction) {
    motion_.bump(direction, preferences().motionMs(bumpMs));
    emit session().bumped();
}

void MazeBoardView::dropInput() {
    keys_.dropKeys();
    pointer_.drop();
}

void MazeBoardView::pointerPressed(const QMouseEvent& event) {
    if (show_.isRunning())
        show_.stop();
    else if (showsPoint(event.position()) || event.deviceType() == QInputDevice::DeviceType::TouchScreen)
        pointer_.press(event, frame());
}

void MazeBoardView::pointerMoved(const QMouseEvent& event) {
    pointer_.move(event, frame());
}

void MazeBoardView::pointerReleased(const QMouseEvent& event) {
    pointer_.release(event, frame());
}

bool MazeBoardView::keyPressed(const QKeyEvent& event) {
    if (!show_.isRunning())
        return keys_.press(event);
    show_.stop();
    return true;
}

void MazeBoardView::keyReleaseEvent(QKeyEvent* event) {
    keys_.release(*event);
    BoardView::keyReleaseEvent(event);
}

void MazeBoardView::watch(MazeShow::Kind kind) {
    dropInput();
    coach_.clear();
    show_.begin(kind, game().sharedMaze());
    session().helped(kind == MazeShow::Kind::Solving ? Help::Solution : Help::Overview);
    if (!viewport().overflow().isNull()) {
        cellSizeBeforeShow_ = viewport().cellSize();
        showWholeBoard();
    }
}

void MazeBoardView::endShow(bool ranToItsEnd) {
    if (ranToItsEnd && show_.kind() == MazeShow::Kind::Solving)
        coach_.setSolutionShown(true);
    if (const auto size = std::exchange(cellSizeBeforeShow_, std::nullopt)) {
        zoom(*size / viewport().cellSize());
        follow(playerArea());
    }
    update();
}

void MazeBoardView::placeSmallMap() {
    const bool needed =
        !viewport().overflow().isNull() && preferences().isOn(smallMapSetting) && !session().isPaused();
    smallMap_->setVisible(needed);
    if (needed) {
        const QRectF window = viewport().frame() & viewport().boardRect();
        smallMap_->place(window.toRect(), frame().map(motion_.place()).toPoint(), frame().unmap(window, 0));
    }
}

} // namespace puzzlebox::maze
