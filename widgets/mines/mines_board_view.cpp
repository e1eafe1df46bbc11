#include "widgets/mines/mines_board_view.h"

#include "widgets/board/keys.h"
#include "widgets/controls/appearance.h"
#include "widgets/mines/mines_actions.h"
#include "widgets/mines/mines_coach.h"
#include "widgets/paint/mines/explanation_painter.h"
#include "widgets/paint/mines/mines_painter.h"
#include "widgets/paint/visible_cells.h"

#include <QMouseEvent>
#include <QToolTip>

namespace puzzlebox::mines {
namespace {

constexpr int longPressMs = 350;

std::optional<Pointer::Action> actionOf(Qt::MouseButton button, bool down) {
    switch (button) {
    case Qt::LeftButton: return down ? Pointer::Action::LeftDown : Pointer::Action::LeftUp;
    case Qt::RightButton: return down ? Pointer::Action::RightDown : Pointer::Action::RightUp;
    case Qt::MiddleButton: return down ? Pointer::Action::MiddleDown : Pointer::Action::MiddleUp;
    default: return std::nullopt;
    }
}

} // namespace

MinesBoardView::MinesBoardView(const ViewContext& context)
    : BoardView(context), coach_(new MinesCoach(context, this)) {
    longPress_.setSingleShot(true);
    connect(&longPress_, &QTimer::timeout, this, &MinesBoardView::flagUnderFinger);
    connect(coach_, &MinesCoach::changed, this, &MinesBoardView::showAdvice);
    loadGame();
    addSpeech(*this);
}

Faces MinesBoardView::faces() const {
    return Faces(game(), hidesMines() ? Faces::Reveal::Nothing : Faces::Reveal::AfterALoss,
                 coach_->odds() != nullptr ? std::span(coach_->odds()->chances) : std::span<const double>());
}

bool MinesBoardView::hidesMines() const {
    return game().status() == Status::Lost && game().deal() == Deal::NoGuess && !minesAskedFor_ &&
           !preferences().isOn(minesAtOnceSetting);
}

void MinesBoardView::showMines() {
    minesAskedFor_ = true;
    updateMarks();
}

void MinesBoardView::pointOut(int cell) {
    showsCursor_ = false;
    if (game().size().contains(cell))
        showCursorAt(cell);
    update();
}

/// Repaints the cells that were or are marked, or all where odds or an end show on every one.
void MinesBoardView::updateMarks() {
    const bool marksAll = coach_->odds() != nullptr || (game().status() != Status::Playing && !hidesMines());
    if (std::exchange(marksAll_, marksAll) || marksAll)
        update();
    updateCells(marked_);
    marked_.clear();
    const Explanation lit = coach_->lit();
    for (const auto* cells : {&lit.ringed, &lit.boxed, &lit.shaded, &lit.striped, &lit.foundMines,
                              &lit.foundSafe, &lit.supposedMines, &lit.supposedSafe, &lit.safe, &lit.mined})
        marked_.insert(marked_.end(), cells->begin(), cells->end());
    if (game().wasLostByChord())
        game().size().forEachAround(game().lastPlayed()->move.cell,
                                    [this](int cell) { marked_.push_back(cell); });
    updateCells(marked_);
}

void MinesBoardView::showAdvice() {
    updateMarks();
    if (coach_->reading() == nullptr || (isReplay() && coach_->reading()->page == 0 && !coach_->isAside()))
        return;
    const Explanation lit = coach_->lit();
    for (const auto* cells : {&lit.safe, &lit.mined, &lit.shaded, &lit.boxed, &lit.ringed})
        if (!cells->empty())
            follow(areaOf(game().size(), cells->front()));
}

/// A click on a mine that the coach has found asks why it is one. It reaches neither the game nor the log of
/// the pointer, and works on a board that is lost or only watched.
bool MinesBoardView::asksWith(const QMouseEvent& mouse) {
    if (mouse.type() == QEvent::MouseButtonRelease)
        return std::exchange(asking_, false);
    const int cell = cellAt(mouse.position());
    asking_ =
        mouse.buttons() == Qt::LeftButton && !flagMode_ && !session().isPaused() && coach_->canAskAbout(cell);
    if (asking_)
        coach_->askAbout(cell);
    return asking_;
}

bool MinesBoardView::event(QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick ||
        event->type() == QEvent::MouseButtonRelease)
        return asksWith(*static_cast<QMouseEvent*>(event)) || BoardView::event(event);
    if (event->type() != QEvent::ToolTip)
        return BoardView::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int cell = cellAt(help->pos());
    const Odds* odds = coach_->odds();
    if (odds == nullptr || cell < 0 || game().field().isOpen(cell) || session().isPaused()) {
        QToolTip::hideText();
        return true;
    }
    const QString text = odds->exact ? tr("Chance of a mine: %1%") : tr("Estimated chance of a mine: %1%");
    QToolTip::showText(help->globalPos(), text.arg(100 * odds->chances[cell], 0, 'g', odds->exact ? 6 : 3),
                       this, viewport().toFrame(areaOf(game().size(), cell)).toRect());
    return true;
}

QRectF MinesBoardView::playerArea() const {
    return areaOf(game().size(), cursor_);
}

ButtonSettings MinesBoardView::buttonSettings() const {
    return {preferences().isOn(questionMarksSetting), preferences().isOn(clickChordsSetting), flagMode_};
}

int MinesBoardView::hoveredCell() const {
    const bool lit =
        takesInput() && pointed_ >= 0 && !buttons_.isAnyDown() && faces().of(pointed_) == Face::Covered;
    return lit ? pointed_ : -1;
}

std::vector<int> MinesBoardView::pressedCells() const {
    return buttons_.pressedCells(pointed_, game().field(), buttonSettings());
}

void MinesBoardView::paintBoard(QPainter& painter, const QRectF& board) {
    const Theme& theme = currentTheme();
    const Size size = game().size();
    const auto rectOf = [&](int cell) { return cellsRect(board, size, areaOf(size, cell)); };
    paintMines(painter, faces(), board, theme);
    if (hoveredCell() >= 0)
        paintFace(painter, Face::Hovered, rectOf(hoveredCell()), theme);
    paintExplanation(painter, coach_->lit(), faces(), board, theme);
    for (const int cell : pressedCells())
        paintFace(painter, Face::Blank, rectOf(cell), theme);
    if (isReplay())
        paintPointerPath(painter, session().history().events(), size, board, theme);
    if (showsCursor_ && (takesInput() || isReplay())) {
        const QRectF cell = rectOf(cursor_);
        const double width = std::max(2.0, cell.width() * 0.07);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme.ink, width));
        painter.drawRoundedRect(cell.adjusted(width / 2, width / 2, -width / 2, -width / 2), faceRadius(cell),
                                faceRadius(cell));
    }
}

void MinesBoardView::gameLoaded() {
    pointed_ = -1;
    minesAskedFor_ = false;
    isOver_ = game().status() != Status::Playing;
    marksAll_ = true;
    cursor_ = game().start().value_or(0);
}

void MinesBoardView::gameChanged(const Change& change) {
    updateCells(change.cells);
    if (const bool wasOver = std::exchange(isOver_, game().status() != Status::Playing); wasOver != isOver_) {
        updateMarks();
        updateCells({&cursor_, 1});
    }
    // The pointer's path may cross any part of the board.
    if (isReplay())
        update();
    minesAskedFor_ = minesAskedFor_ && game().status() == Status::Lost;
    if (isReplay() && !session().history().standing().empty())
        follow(areaOf(game().size(), cursor_ = session().history().standing().back().cell));
}

void MinesBoardView::dropInput() {
    longPress_.stop();
    buttons_ = {};
    pointAt(-1);
}

void MinesBoardView::leaveEvent(QEvent* /*event*/) {
    pointAt(-1);
}

void MinesBoardView::pointAt(int cell) {
    const Size size = game().size();
    for (const int touched : {std::exchange(pointed_, cell), cell})
        if (size.contains(touched))
            updateArea(areaOf(size, touched).adjusted(-1, -1, 1, 1));
}

void MinesBoardView::pointerPressed(const QMouseEvent& event) {
    if (std::exchange(showsCursor_, false))
        updateCells({&cursor_, 1});
    if (const auto action = actionOf(event.button(), true))
        handle(*action, event.position());
    if (event.deviceType() == QInputDevice::DeviceType::TouchScreen)
        longPress_.start(longPressMs);
}

void MinesBoardView::pointerMoved(const QMouseEvent& event) {
    handle(Pointer::Action::Move, event.position());
}

void MinesBoardView::pointerReleased(const QMouseEvent& event) {
    longPress_.stop();
    if (const auto action = actionOf(event.button(), false))
        handle(*action, event.position());
    if (event.deviceType() == QInputDevice::DeviceType::TouchScreen)
        pointAt(-1);
}

void MinesBoardView::handle(Pointer::Action action, QPointF position) {
    const int cell = cellAt(position);
    const QPointF units = viewport().toCells(position) * Pointer::unitsPerCell;
    session().track({action, {qFloor(units.x()), qFloor(units.y())}});
    if (action != Pointer::Action::Move || cell != pointed_)
        pointAt(cell);
    if (const auto move = buttons_.handle(action, cell, game().field(), buttonSettings())) {
        cursor_ = cell;
        session().play(*move);
    }
}

void MinesBoardView::flagUnderFinger() {
    const int cell = pointed_;
    if (cell < 0 || game().field().isOpen(cell))
        return;
    dropInput();
    session().play(nextMark(game().field(), cell, buttonSettings().questionMarks));
}

bool MinesBoardView::keyPressed(const QKeyEvent& event) {
    const Size size = game().size();
    const Field& field = game().field();
    if (const auto direction = directionOf(event)) {
        const Point next = size.pointOf(cursor_) + *direction;
        showCursorAt(size.contains(next) ? size.cellAt(next) : cursor_);
        return true;
    }
    const bool opens = event.key() == Qt::Key_Space;
    if (!opens && !isFlagKey(event))
        return false;
    showCursorAt(cursor_);
    if (event.isAutoRepeat())
        return true;
    if (opens && coach_->canAskAbout(cursor_))
        coach_->askAbout(cursor_);
    else
        session().play(opens ? moveOf(field.isOpen(cursor_) ? Action::Chord : Action::Open, cursor_)
                             : nextMark(field, cursor_, buttonSettings().questionMarks));
    return true;
}

void MinesBoardView::showCursorAt(int cell) {
    updateCells(std::array{std::exchange(cursor_, cell), cell});
    showsCursor_ = true;
    follow(playerArea());
}

} // namespace puzzlebox::mines
