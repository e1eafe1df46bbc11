#include "widgets/mines/seeking_board_view.h"

#include "gamecore/base/text.h"
#include "widgets/board/board_speech.h"
#include "widgets/board/keys.h"
#include "widgets/controls/appearance.h"
#include "widgets/controls/preferences.h"
#include "widgets/paint/art.h"
#include "widgets/paint/mines/hiding_painter.h"
#include "widgets/paint/visible_cells.h"

#include <QMouseEvent>

namespace puzzlebox::mines {
namespace {

bool showsFriend(const MinesGame& game, int cell) {
    return game.field().markOf(cell) == Mark::Flag ||
           (game.status() == Status::Won && !game.field().isOpen(cell));
}

class SeekingSpeech final : public BoardSpeech {
public:
    explicit SeekingSpeech(SeekingBoardView& view) : BoardSpeech(view), view_(view) {}

private:
    int cursor() const override { return view_.cursorCell(); }
    std::optional<Move> moveAt(int cell) const override { return moveOf(Action::Open, cell); }

    QString describe(int cell) const override {
        const Field& field = view_.game().field();
        const QString seen = showsFriend(view_.game(), cell) ? MinesText::tr("A friend")
                             : field.isOpen(cell)            ? QString::number(field.layout().number(cell))
                                                             : MinesText::tr("Covered");
        return seen + ". " + whereIs(cell);
    }

    const SeekingBoardView& view_;
};

} // namespace

SeekingBoardView::SeekingBoardView(const ViewContext& context) : BoardView(context) {
    popUp_.setStartValue(0.3);
    popUp_.setEndValue(1.0);
    popUp_.setEasingCurve(QEasingCurve::OutBack);
    connect(&popUp_, &QVariantAnimation::valueChanged, this, [this] { updateCells({&lastFound_, 1}); });
    loadGame();
    new SeekingSpeech(*this);
}

QRectF SeekingBoardView::playerArea() const {
    return areaOf(game().size(), cursor_);
}

QColor SeekingBoardView::ground() const {
    return hidingGround(game().hider(), currentTheme());
}

QString SeekingBoardView::victoryArt() const {
    return artOfHider(game().hider());
}

void SeekingBoardView::showClue(std::optional<int> clue) {
    clue_ = clue;
    if (clue)
        follow(areaOf(game().size(), *clue));
    update();
}

void SeekingBoardView::paintBoard(QPainter& painter, const QRectF& board) {
    const Size size = game().size();
    const QRect cells = visibleCells(painter, board, size);
    for (int y = cells.top(); y <= cells.bottom(); ++y)
        for (int x = cells.left(); x <= cells.right(); ++x)
            paintCell(painter, size.cellAt({x, y}), cellsRect(board, size, QRectF(x, y, 1, 1)));
    if (game().status() == Status::Won)
        return;
    if (clue_)
        paintClue(painter, *clue_, board);
    if (showsCursor_) {
        const QRectF place = cellsRect(board, size, playerArea());
        painter.setPen(roundPen(std::min(place.width() / 12, 8.0), Theme::light().accent));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(place, 16, 16, Qt::RelativeSize);
    }
}

void SeekingBoardView::paintCell(QPainter& painter, int cell, const QRectF& place) const {
    const Field& field = game().field();
    if (showsFriend(game(), cell)) {
        const bool pops = cell == lastFound_ && popUp_.state() == QAbstractAnimation::Running;
        paintFoundFriend(painter, game().hider(), place, pops ? popUp_.currentValue().toDouble() : 1);
    } else if (field.isOpen(cell)) {
        paintClearing(painter, game().hider(), field.layout().number(cell), place, currentTheme());
    } else {
        paintHidingPlace(painter, game().hider(),
                         squareAround(place.center(), place.width() * (cell == hovered_ ? 1.08 : 1)));
    }
}

void SeekingBoardView::paintClue(QPainter& painter, int clue, const QRectF& board) const {
    const QRectF number = areaOf(game().size(), clue);
    const double side = viewport().cellSize();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (const auto& [share, colour] :
         {std::pair(1.0, Theme::light().ink), std::pair(0.6, Theme::dark().amber)}) {
        painter.setPen(roundPen(std::min(side / 10, 12.0) * share, colour));
        painter.drawRoundedRect(cellsRect(board, game().size(), number.adjusted(-1, -1, 1, 1)) & board,
                                side / 5, side / 5);
        painter.drawRoundedRect(cellsRect(board, game().size(), number.adjusted(0.05, 0.05, -0.05, -0.05)),
                                side / 6, side / 6);
    }
}

void SeekingBoardView::gameLoaded() {
    const Size size = game().size();
    cursor_ = size.cellAt({size.columns / 2, size.rows / 2});
    clue_.reset();
    popUp_.stop();
}

void SeekingBoardView::gameChanged(const Change& change) {
    if (change.cells.empty())
        return;
    if (const int cell = change.cells.front(); game().field().markOf(cell) == Mark::Flag) {
        lastFound_ = cell;
        popUp_.stop();
        popUp_.setDuration(preferences().motionMs(250));
        popUp_.start();
    }
    showClue({});
}

void SeekingBoardView::lookAt(int cell) {
    cursor_ = cell;
    if (const Field& field = game().field(); field.isOpen(cell) && field.layout().number(cell) > 0)
        showClue(cell);
    else
        session().play(moveOf(Action::Open, cell));
}

void SeekingBoardView::pointerPressed(const QMouseEvent& event) {
    showsCursor_ = false;
    if (const int cell = cellAt(event.position()); cell >= 0)
        lookAt(cell);
}

void SeekingBoardView::pointerMoved(const QMouseEvent& event) {
    const int cell = cellAt(event.position());
    if (const int before = std::exchange(hovered_, cell); before != cell)
        updateCells(std::array{before, cell});
}

bool SeekingBoardView::keyPressed(const QKeyEvent& event) {
    const Size size = game().size();
    if (const auto direction = directionOf(event)) {
        if (const Point next = size.pointOf(cursor_) + *direction; size.contains(next))
            cursor_ = size.cellAt(next);
    } else if (event.key() == Qt::Key_Space || event.key() == Qt::Key_Return ||
               event.key() == Qt::Key_Enter) {
        lookAt(cursor_);
    } else {
        return false;
    }
    showsCursor_ = true;
    follow(playerArea());
    update();
    return true;
}

} // namespace puzzlebox::mines
